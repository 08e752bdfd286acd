package org.videau.app.lab.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.videau.app.access.Right;
import org.videau.app.lab.Job;
import org.videau.app.lab.LabService;
import org.videau.app.lab.PastRun;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Frame;
import org.videau.app.shell.Live;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.simulator.report.Report;

/** Starts runs, shows their progress, and keeps their reports. */
@Route(value = "lab", layout = Frame.class)
@AnonymousAllowed
public final class LabView extends Div implements HasDynamicTitle {
    private final transient LabService lab;
    private final Div running = Blocks.stack();
    private final Map<Job, JobLine> lines = new HashMap<>();
    private final Div report = new Div();
    private final Markup past = new Markup();

    LabView(LabService lab, Live live) {
        this.lab = lab;
        add(Blocks.heading(tr("nav.lab")), Blocks.hint(tr("lab.help")));
        if (Visitor.may(Right.ORGANISE)) {
            ExperimentSheets sheets = new ExperimentSheets(lab);
            add(Blocks.of(
                    "row toolbar",
                    Buttons.plain(tr("lab.games"), sheets::games),
                    Buttons.plain(tr("lab.matches"), sheets::matches),
                    Buttons.plain(tr("lab.dice"), sheets::dice),
                    Buttons.plain(tr("lab.formats"), sheets::formats)));
        }
        add(running, report, past.onAction(id -> {
            lab.pastRuns().stream().filter(run -> run.id() == id).findFirst().ifPresent(this::show);
            report.scrollIntoView();
        }));
        live.follow(this, Set.of(LabService.PROGRESS), this::showProgress);
        live.follow(this, Set.of(LabService.RUNS), this::showRuns);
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
            past.show(Markup.element("div", "empty").text(tr("lab.none")));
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
                    Markup.button(run.id(), "link").text(tr("lab.show")));
        }
        past.show(Markup.element("div", "")
                .appendChild(Markup.element("h2", "").text(tr("lab.past")))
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
