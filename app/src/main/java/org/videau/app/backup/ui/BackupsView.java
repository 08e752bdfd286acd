package org.videau.app.backup.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import org.videau.app.access.Actor;
import org.videau.app.backup.BackupService;
import org.videau.app.backup.Kept;
import org.videau.app.backup.Manifest;
import org.videau.app.backup.RestoreService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Downloads;
import org.videau.app.shell.FileDrop;
import org.videau.app.shell.Frame;
import org.videau.app.shell.Live;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;

/** Downloading a backup, restoring one, and the list of those made automatically. */
@Route(value = "club/backups", layout = Frame.class)
@RolesAllowed("ORGANISER")
public final class BackupsView extends Div implements HasDynamicTitle {
    private final transient BackupService backups;
    private final transient RestoreService restores;
    private final Div shelf = Blocks.stack();

    BackupsView(BackupService backups, RestoreService restores, Live live, Clock clock) {
        this.backups = backups;
        this.restores = restores;
        Actor actor = Visitor.actor();
        Anchor download = Downloads.stream(
                tr("backup.download"),
                () -> "videau-" + LocalDate.now(clock) + ".zip",
                target -> backups.write(actor, target));
        download.addClassName("main-action");
        add(
                Blocks.heading(tr("backup.title"), download),
                Blocks.hint(tr("backup.help")),
                new H2(tr("backup.restore")),
                FileDrop.of(tr("backup.choose"), RestoreService.MAX_MEGABYTES, this::offerUpload),
                new H2(tr("backup.automatic")),
                shelf);
        live.follow(this, Set.of(BackupService.BACKUPS), () -> Notices.attempt(this::refresh));
    }

    private void refresh() {
        BackupService.Overview overview = backups.overview(Visitor.actor());
        shelf.removeAll();
        overview.failure().ifPresent(failure -> shelf.add(Blocks.of("error", new Text(tr(failure)))));
        shelf.add(Blocks.hint(tr("backup.where", overview.folder())));
        List<Kept> all = overview.newestFirst();
        DataTable table = new DataTable(tr("backup.automatic"), tr("field.date"), tr("backup.reason"), "");
        for (int index = 0; index < all.size(); index++) {
            table.row(
                    madeAt(all.get(index)),
                    tr("backup.reason." + all.get(index).reason()),
                    Markup.button(index, "link").text(tr("backup.goBack")));
        }
        shelf.add(
                all.isEmpty()
                        ? Blocks.empty(tr("backup.none"))
                        : new Markup(table.element()).onAction(index -> offer(all.get((int) index))));
    }

    private static String madeAt(Kept kept) {
        return Texts.dateAndTime(kept.madeAt().atZone(ZoneId.systemDefault()).toInstant());
    }

    private void offer(Kept kept) {
        confirm(madeAt(kept), () -> restores.goBackTo(Visitor.actor(), kept));
    }

    private void offerUpload(byte[] upload) {
        Manifest manifest = restores.preview(Visitor.actor(), upload);
        confirm(
                Texts.dateAndTime(manifest.madeAt()) + " (" + tr(manifest.contents()) + ")",
                () -> restores.restore(Visitor.actor(), upload));
    }

    private static void confirm(String backup, Runnable restore) {
        Sheet sheet = new Sheet(
                tr("backup.restore"),
                new Paragraph(tr("backup.warning", backup)),
                Blocks.hint(tr("backup.afterwards")));
        sheet.confirm(tr("backup.replace"), () -> {
            restore.run();
            Notices.done(tr("backup.restored"));
        });
        sheet.open();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("backup.title"));
    }
}
