package org.videau.app.season.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.season.Scoring;
import org.videau.app.season.Season;
import org.videau.app.season.SeasonLine;
import org.videau.app.season.SeasonService;
import org.videau.app.season.SeasonsChanged;
import org.videau.app.security.Right;
import org.videau.app.store.Topic;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.TournamentSummary;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;

/** The latest season's table, and the way to the others. */
@Route(value = "seasons", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.seasons", order = 4, icon = "CALENDAR3")
public final class SeasonsView extends Div implements HasDynamicTitle {
    private static final int EVENTS_SHOWN = 52;

    private final transient SeasonService seasons;
    private final transient SeasonDialog dialog;
    private long chosen;
    private transient List<?> shown = List.of();

    SeasonsView(SeasonService seasons, SeasonDialog dialog, LiveUpdates live) {
        this.seasons = seasons;
        this.dialog = dialog;
        live.follow(this, Topic.of(SeasonsChanged.class).or(TournamentService.ANY_TOURNAMENT), this::refresh);
    }

    private void refresh() {
        List<Season> all = seasons.all();
        Optional<Season> current = all.stream()
                .filter(candidate -> candidate.id() == chosen)
                .findFirst()
                .or(() -> all.stream().findFirst());
        // Only a finished event changes the table, which is too large to send again for each result.
        List<?> next = List.of(all, current, current.map(seasons::table), current.map(seasons::events));
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        removeAll();
        Div actions = Blocks.row();
        add(Blocks.heading(tr("nav.seasons"), actions));
        if (CurrentUser.may(Right.ORGANISE)) {
            actions.add(Buttons.plain(tr("season.new"), dialog::add));
        }
        if (all.isEmpty()) {
            add(Blocks.empty(tr("season.none")));
            return;
        }
        Season season = current.orElseThrow();
        if (CurrentUser.may(Right.ORGANISE)) {
            actions.add(Buttons.plain(tr("action.edit"), () -> dialog.edit(season)));
        }
        Select<Season> choice = Fields.choice(tr("season.choose"), all, season, Season::name);
        choice.addValueChangeListener(picked -> {
            chosen = picked.getValue().id();
            refresh();
        });

        add(all.size() > 1 ? choice : new H2(season.name()), table(season), Blocks.hint(describe(season)));
    }

    private Component table(Season season) {
        List<SeasonLine> lines = seasons.table(season);
        List<TournamentSummary> all = seasons.events(season);
        List<TournamentSummary> events = all.stream().limit(EVENTS_SHOWN).toList();
        DataTable table = new DataTable(
                season.name(), tr("standings.rank"), tr("field.name"), tr("standings.points"), tr("season.events"));
        events.forEach(event -> table.heading()
                .appendChild(HtmlFragment.link("tournaments/" + event.id(), event.name()))
                .appendChild(HtmlFragment.hint(
                        DateTimeFormatter.ofPattern("d MMM", Texts.locale()).format(event.date()))));
        for (SeasonLine line : lines) {
            Element row = table.row(
                    line.rank(),
                    HtmlFragment.playerLink(line.player().id(), line.player().name()),
                    new Element("strong").text(String.valueOf(line.points())),
                    line.events());
            events.forEach(event -> row.appendElement("td")
                    .appendElement(line.counted().contains(event.id()) ? "span" : "s")
                    .text(Objects.toString(line.earned().get(event.id()), "")));
        }
        return lines.isEmpty()
                ? Blocks.empty(tr("season.noEvents"))
                : Blocks.stack(
                        new HtmlFragment(table.element().addClass("season")),
                        Blocks.hint(
                                all.size() > events.size()
                                        ? tr("season.latestEvents", events.size(), all.size())
                                        : ""));
    }

    private static String describe(Season season) {
        Scoring scoring = season.scoring();
        return tr(
                "season.rule",
                Texts.date(season.firstDay()),
                Texts.date(season.lastDay()),
                scoring.places().isEmpty() ? "0" : SeasonDialog.joined(scoring.places(), ", "),
                scoring.perWin(),
                scoring.perEvent(),
                scoring.bestEvents());
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.seasons"));
    }
}
