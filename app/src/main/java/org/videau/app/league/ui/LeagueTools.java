package org.videau.app.league.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jsoup.nodes.Element;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.league.LeagueSeason;
import org.videau.app.league.LeagueSeasonService;
import org.videau.app.league.LeagueService;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.platform.ui.kit.ReadyMessage;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.ui.Reminders;
import org.videau.rules.league.Deadlines;
import org.videau.rules.league.Divisions;
import org.videau.simulator.bulk.Progress;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.event.Promotions;
import org.videau.simulator.report.Words;

/** What an organiser sees and does on a league's page, besides moving its season on. */
@SpringComponent
record LeagueTools(LeagueService leagues, LeagueSeasonService seasons, LeagueDialog settings, Reminders reminders) {
    private static final String EVERYONE = "all";
    private static final int SEASONS_SIMULATED = 2000;
    private static final int BUDGET_MILLIS = 1000;

    List<Component> of(LeagueSeason season) {
        List<Component> tools = new ArrayList<>(
                List.of(Buttons.quiet(tr("tournament.settings"), () -> settings.edit(leagues.season(season.id())))));
        if (leagues.statusOf(season) != StoredTournament.Status.FINISHED) {
            if (season.cup().isEmpty()) {
                tools.add(Buttons.quiet(
                        tr("league.addCup"),
                        () -> UI.getCurrent()
                                .navigate("tournaments/"
                                        + seasons.addCup(CurrentUser.actor(), season.id(), tr("league.cup"))
                                                .id())));
            }
            if (season.divisions().size() > 1 && season.moves() > 0) {
                tools.add(Buttons.quiet(tr("league.chances"), () -> simulate(leagues.season(season.id()))));
            }
        }
        tools.add(new Anchor("print/links", tr("paper.LINKS"), AnchorTarget.BLANK));
        return tools;
    }

    /** Nothing if everyone is on time. */
    Optional<Element> behind(LeagueSeason season) {
        List<Element> rows = new ArrayList<>();
        List<StoredTournament> events = leagues.eventsOf(season);
        for (int place = 0; place < events.size(); place++) {
            String division = season.divisions().get(place).name();
            EventId event = events.get(place).id();
            seasons.behind(CurrentUser.actor(), season, events.get(place))
                    .forEach(late -> rows.add(new ListRow(late.entry().name())
                            .details(division, tr("league.left", late.left()))
                            .end(
                                    Tags.alarm(tr("league.behindBy", late.overdue())),
                                    HtmlFragment.button(
                                                    event + "-" + late.entry().id(), "link")
                                            .text(tr("ready.remind")))
                            .element()));
        }
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Card(tr("league.behind"))
                        .rows(rows)
                        .element()
                        .addClass("late")
                        .appendChild(HtmlFragment.button(EVERYONE, "soft").text(tr("ready.remindAll")))
                        .appendChild(HtmlFragment.hint(tr("league.behindHelp"))));
    }

    /** For a button of {@link #behind}. The message to everyone names nobody, since only organisers see who is late. */
    void remind(LeagueSeason season, String button) {
        List<Long> people = new ArrayList<>();
        for (StoredTournament event : leagues.eventsOf(season)) {
            for (Deadlines.Behind late : seasons.behind(CurrentUser.actor(), season, event)) {
                if (button.equals(event.id() + "-" + late.entry().id())) {
                    reminders.of(event, late.entry()).open();
                    return;
                }
                people.addAll(late.entry().members());
            }
        }
        ProblemException.requireUnchanged(EVERYONE, button);
        String league = leagues.get(season.league()).name();
        new ReadyMessage(
                        tr("ready.lateSubject", league),
                        tr("ready.allLate", league, Texts.date(season.lastDay()), Addresses.of("me")),
                        reminders.recipients().of(people))
                .open();
    }

    private void simulate(LeagueSeason season) {
        Divisions divisions = leagues.divisionsOf(season);
        FormDialog dialog = new FormDialog(tr("league.chances"));
        for (int place = 1; place < divisions.all().size(); place++) {
            int up = Collections.frequency(divisions.movesIn(place), Divisions.Move.UP);
            if (up > 0) {
                Progress budget = new Progress();
                CompletableFuture.delayedExecutor(BUDGET_MILLIS, TimeUnit.MILLISECONDS)
                        .execute(budget::cancel);
                Promotions study = Promotions.of(
                        divisions.all().get(place), up, new Run(season.id().value(), 0, SEASONS_SIMULATED, 1, budget));
                dialog.add(new Paragraph(tr(
                        "league.bestGoesUp",
                        season.divisions().get(place).name(),
                        study.best().name(),
                        study.share(study.best().id()).asShare(new Words(Texts.locale())),
                        study.runs())));
            }
        }
        dialog.add(Blocks.hint(tr("league.chancesHelp"))).open();
    }
}
