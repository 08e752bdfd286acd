package org.videau.app.lab.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.videau.app.lab.Job;
import org.videau.app.lab.LabService;
import org.videau.app.lab.PastRun;
import org.videau.app.lab.RunKept;
import org.videau.app.lab.RunsProgressed;
import org.videau.app.security.Right;
import org.videau.app.store.Topic;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;
import org.videau.simulator.report.Report;

/** Starts runs, shows their progress, and keeps their reports. */
@Route(value = "lab", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.lab", order = 7)
public final class LabView extends Div implements HasDynamicTitle {
    private final transient LabService lab;
    private final Div running = Blocks.stack();
    private final Map<Job, JobLine> lines = new HashMap<>();
    private final Div report = new Div();
    private final HtmlFragment past = new HtmlFragment();

    LabView(LabService lab, LiveUpdates live) {
        this.lab = lab;
        add(Blocks.heading(tr("nav.lab")), Blocks.hint(tr("lab.help")));
        if (CurrentUser.may(Right.ORGANISE)) {
            ExperimentDialogs dialogs = new ExperimentDialogs(lab);
            add(Blocks.of(
                    "row toolbar",
                    Buttons.plain(tr("lab.games"), dialogs::games),
                    Buttons.plain(tr("lab.matches"), dialogs::matches),
                    Buttons.plain(tr("lab.dice"), dialogs::dice),
                    Buttons.plain(tr("lab.formats"), dialogs::formats)));
        }
        add(running, report, past.onAction(id -> {
            lab.pastRuns().stream().filter(run -> run.id() == id).findFirst().ifPresent(this::show);
            report.scrollIntoView();
        }));
        live.follow(this, Topic.of(RunsProgressed.class), this::showProgress);
        live.follow(this, Topic.of(RunKept.class), this::showRuns);
    }

    private void showProgress() {
        List<Job> jobs = lab.jobs();
        if (!lines.keySet().equals(Set.copyOf(jobs))) {
            lines.clear();
            running.removeAll();
            jobs.forEach(job -> running.add(lines.computeIfAbsent(job, added -> new JobLine(lab, added))));
        }
        lines.values().forEach(JobLine::refresh);
    }

    private void showRuns() {
        List<PastRun> runs = lab.pastRuns();
        if (runs.isEmpty()) {
            past.show(HtmlFragment.element("div", "empty").text(tr("lab.none")));
            return;
        }
        show(runs.get(0));
        DataTable table = new DataTable(tr("lab.past"), tr("history.when"), tr("history.what"), tr("lab.seed"), "");
        for (PastRun run : runs) {
            Report kept = run.in(Texts.locale());
            table.row(
                    Texts.dateAndTime(run.endedAt()),
                    title(run),
                    kept.seed() == Report.NO_SEED ? "" : kept.seed(),
                    HtmlFragment.button(run.id(), "link").text(tr("lab.show")));
        }
        past.show(HtmlFragment.element("div", "")
                .appendChild(HtmlFragment.element("h2", "").text(tr("lab.past")))
                .appendChild(table.element()));
    }

    private void show(PastRun run) {
        report.removeAll();
        report.add(Blocks.of(
                "card result",
                new H2(title(run)),
                Reports.of(run.in(Texts.locale())),
                Reports.downloads(run.in(Texts.locale()))));
    }

    private static String title(PastRun run) {
        return run.in(Texts.locale()).title() + (run.complete() ? "" : " · " + tr("lab.stopped"));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.lab"));
    }
}
