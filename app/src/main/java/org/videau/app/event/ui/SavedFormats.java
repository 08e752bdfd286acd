package org.videau.app.event.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import org.videau.app.event.SavedFormatService;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.FileDrop;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.rules.tournament.Settings;
import org.videau.simulator.event.FormatFile;

/** The club's own formats, as buttons that fill in a form, and the dialog in which they are saved and exchanged. */
final class SavedFormats extends Div {
    private final transient SavedFormatService formats;
    private final transient SetupForm form;
    private final Div list = Blocks.stack();

    /** The name in the last file opened. */
    private String proposed = "";

    SavedFormats(SavedFormatService formats, SetupForm form) {
        this.formats = formats;
        this.form = form;
        addClassName("saved-formats");
        refresh();
    }

    private void refresh() {
        removeAll();
        list.removeAll();
        for (FormatFile saved : formats.all()) {
            add(Buttons.plain(saved.name(), () -> form.show(saved.settings())));
            list.add(Blocks.of(
                    "row saved-format",
                    new Span(saved.name()),
                    Downloads.link(
                            tr("formats.download"),
                            saved.name() + ".json",
                            () -> saved.text().getBytes(UTF_8)),
                    Buttons.quiet(tr("action.delete"), () -> confirmDeletion(saved))));
        }
        add(Buttons.quiet(tr("formats.open"), this::open));
    }

    private void open() {
        TextField name = new TextField(tr("formats.name"));
        name.setHelperText(tr("formats.nameHelp"));
        FormDialog dialog = new FormDialog(tr("formats.title"), name, list);
        dialog.add(FileDrop.of(
                tr("formats.upload"),
                1,
                file -> dialog.submit(() -> {
                    FormatFile read = FormatFile.read(file);
                    form.show(read.settings());
                    Notices.done(tr("formats.loaded"));
                    proposed = read.name();
                })));
        name.setValue(proposed);
        dialog.confirm(tr("formats.save"), () -> save(name.getValue(), form.settings()));
        dialog.open();
    }

    private void save(String name, Settings settings) {
        Runnable save = () -> {
            formats.save(CurrentUser.actor(), name, settings);
            refresh();
        };
        formats.named(name)
                .ifPresentOrElse(
                        old -> FormDialog.ask(
                                old.name(), tr("formats.replaceHelp", old.name()), tr("formats.replace"), save),
                        save);
    }

    private void confirmDeletion(FormatFile saved) {
        FormDialog.ask(saved.name(), tr("formats.deleteHelp", saved.name()), tr("action.delete"), () -> {
            formats.delete(CurrentUser.actor(), saved.name());
            refresh();
        });
    }
}
