package org.videau.app.play.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.play.Job;
import org.videau.app.play.LabService;
import org.videau.app.play.RunsProgressed;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.simulator.event.Comparison;
import org.videau.simulator.event.FormatStudy;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Compares formats for a tournament's real entrants, and adopts one in a click. */
final class AdviceDialog {
    private final TournamentService tournaments;
    private final LabService lab;
    private final LiveUpdates live;
    private final EventId event;
    private final RoomForm room;
    private final Div outcome = Blocks.stack();
    private final FormDialog dialog;

    AdviceDialog(TournamentService tournaments, LabService lab, LiveUpdates live, StoredTournament shown, int tables) {
        this.tournaments = tournaments;
        this.lab = lab;
        this.live = live;
        this.event = shown.id();
        room = new RoomForm(tables);
        room.include(Format.of(shown.tournament().settings()));
        dialog = new FormDialog(tr("advice.title"), room).wide();
        dialog.add(Blocks.row(Buttons.primary(tr("advice.compare"), () -> dialog.attempt(this::compare))), outcome);
    }

    void open() {
        dialog.open();
    }

    private void compare() {
        Tournament tournament = tournaments.get(event).tournament();
        List<Entrant> field =
                tournament.entries().stream().map(Entry::asEntrant).toList();
        AtomicReference<Comparison> compared = new AtomicReference<>();
        Job job = lab.start(
                CurrentUser.actor(),
                room.experiment(
                        Secrets.seed(), field, format -> candidate(tournament.settings(), format), compared::set),
                false);
        JobLine line = new JobLine(lab, job);
        outcome.removeAll();
        outcome.add(line);
        live.follow(line, Topic.of(RunsProgressed.class), () -> {
            line.refresh();
            job.report(Reports.words()).ifPresent(report -> show(requireNonNull(compared.get()), report));
        });
    }

    /** The tournament's own lengths, draw, points and teams, in another format. */
    private static Settings candidate(Settings current, Format format) {
        return format == Format.of(current)
                ? current
                : format.settings(current.lengths().usual())
                        .with(current.lengths())
                        .with(current.draw())
                        .with(current.points())
                        .with(current.teams())
                        .withAutomaticRounds(current.automaticRounds());
    }

    private void show(Comparison comparison, Report report) {
        Words words = Reports.words();
        DataTable table = new DataTable(
                tr("advice.title"),
                tr("setup.format"),
                tr("advice.fits"),
                tr("advice.finish"),
                tr("advice.best"),
                tr("advice.matches"),
                "");
        for (FormatStudy study : comparison.studies()) {
            table.row(
                    comparison.name(study, words),
                    share(study.finish().shareWithin(comparison.minutes())),
                    Report.Unit.MINUTES.format(study.finish().spread().value(), words),
                    share(study.bestPlayerWins()),
                    tr("advice.matchesOf", study.matchesPerPlayer(), study.fewestMatches()),
                    HtmlFragment.button(comparison.studies().indexOf(study), "link")
                            .text(tr("advice.adopt")));
        }
        outcome.removeAll();
        outcome.add(
                new Paragraph(report.sections().get(0).verdict()),
                new HtmlFragment(table.element())
                        .onAction(index ->
                                dialog.submit(() -> adopt(comparison.studies().get((int) index)))),
                new Details(tr("advice.details"), Reports.of(report), Reports.downloads(report)));
    }

    private static String share(Estimate estimate) {
        return estimate.asShare(Reports.words());
    }

    private void adopt(FormatStudy study) {
        StoredTournament current = tournaments.get(event);
        Notices.done(tr(
                "advice.adopted",
                Format.of(tournaments
                                .update(
                                        CurrentUser.actor(),
                                        current,
                                        current.details(),
                                        candidate(
                                                current.tournament().settings(),
                                                Format.of(study.entered().settings())))
                                .tournament()
                                .settings())
                        .label()));
    }
}
