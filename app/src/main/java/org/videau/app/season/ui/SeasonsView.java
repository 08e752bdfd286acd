package org.videau.app.season.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.videau.app.season.Scoring;
import org.videau.app.season.Season;
import org.videau.app.season.SeasonLine;
import org.videau.app.season.SeasonService;
import org.videau.app.season.SeasonsChanged;
import org.videau.app.security.Right;
import org.videau.app.store.Topic;
import org.videau.app.tournament.TournamentService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;

/** The latest season's table, and the way to the others. */
@Route(value = "seasons", layout = MainLayout.class)
@AnonymousAllowed
public final class SeasonsView extends Div implements HasDynamicTitle {
    private final transient SeasonService seasons;
    private long chosen;

    SeasonsView(SeasonService seasons, LiveUpdates live) {
        this.seasons = seasons;
        live.follow(this, Topic.of(SeasonsChanged.class).or(TournamentService.ANY_TOURNAMENT), this::refresh);
    }

    private void refresh() {
        removeAll();
        List<Season> all = seasons.all();
        Div actions = Blocks.row();
        add(Blocks.heading(tr("nav.seasons"), actions));
        if (CurrentUser.may(Right.ORGANISE)) {
            LocalDate today = LocalDate.now(ZoneId.systemDefault());
            actions.add(Buttons.plain(
                    tr("season.new"),
                    () -> edit(new Season(
                            0,
                            tr("season.defaultName", String.valueOf(today.getYear())),
                            today,
                            today.plusYears(1).minusDays(1),
                            Scoring.USUAL))));
        }
        if (all.isEmpty()) {
            add(Blocks.empty(tr("season.none")));
            return;
        }
        Season season = all.stream()
                .filter(candidate -> candidate.id() == chosen)
                .findFirst()
                .orElse(all.get(0));
        if (CurrentUser.may(Right.ORGANISE)) {
            actions.add(Buttons.plain(tr("action.edit"), () -> edit(season)));
        }
        Select<Season> choice = Fields.choice(tr("season.choose"), all, season, Season::name);
        choice.addValueChangeListener(picked -> {
            chosen = picked.getValue().id();
            refresh();
        });
        choice.setVisible(all.size() > 1);
        add(choice, new H2(season.name()), Blocks.hint(describe(season)), table(season));
    }

    private Component table(Season season) {
        List<SeasonLine> lines = seasons.table(season);
        DataTable table = new DataTable(
                season.name(),
                tr("standings.rank"),
                tr("field.name"),
                tr("standings.points"),
                tr("season.events"),
                tr("season.counted"));
        lines.forEach(line -> table.row(
                line.rank(),
                HtmlFragment.playerLink(line.player().id(), line.player().name()),
                line.points(),
                line.events(),
                HtmlFragment.element("span", "hint").text(joined(line.counted(), " + "))));
        return lines.isEmpty()
                ? Blocks.empty(tr("season.noEvents"))
                : new HtmlFragment(table.onlyWhenWide(4).element());
    }

    private static String describe(Season season) {
        Scoring scoring = season.scoring();
        return tr(
                "season.rule",
                Texts.date(season.firstDay()),
                Texts.date(season.lastDay()),
                scoring.places().isEmpty() ? "0" : joined(scoring.places(), ", "),
                scoring.perWin(),
                scoring.perEvent(),
                scoring.bestEvents());
    }

    private void edit(Season season) {
        TextField name = Fields.text(tr("field.name"), season.name());
        DatePicker first = Fields.date(tr("season.firstDay"), season.firstDay());
        DatePicker last = Fields.date(tr("season.lastDay"), season.lastDay());
        TextField places =
                Fields.text(tr("season.places"), joined(season.scoring().places(), ", "));
        IntegerField perWin =
                Fields.integer(tr("season.perWin"), season.scoring().perWin(), 0, 1000);
        IntegerField perEvent =
                Fields.integer(tr("season.perEvent"), season.scoring().perEvent(), 0, 1000);
        IntegerField best = Fields.integer(tr("season.best"), season.scoring().bestEvents(), 0, 1000);
        FormDialog dialog = new FormDialog(
                season.id() == 0 ? tr("season.new") : season.name(),
                name,
                Fields.row(first, last),
                places,
                Fields.row(perWin, perEvent),
                best);
        if (season.id() != 0) {
            dialog.add(dialog.choice(tr("action.delete"), () -> seasons.delete(CurrentUser.actor(), season.id())));
        }
        dialog.confirm(
                tr("action.save"),
                () -> seasons.save(
                        CurrentUser.actor(),
                        new Season(
                                season.id(),
                                name.getValue(),
                                Fields.valueOf(first),
                                Fields.valueOf(last),
                                new Scoring(
                                        Fields.numbers(places),
                                        Fields.valueOf(perWin),
                                        Fields.valueOf(perEvent),
                                        Fields.valueOf(best)))));
        dialog.open();
    }

    private static String joined(List<Integer> numbers, String separator) {
        return numbers.stream().map(String::valueOf).collect(joining(separator));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.seasons"));
    }
}
