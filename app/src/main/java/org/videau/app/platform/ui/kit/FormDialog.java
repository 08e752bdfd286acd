package org.videau.app.platform.ui.kit;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.KeyNotifier;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.component.textfield.TextFieldBase;
import com.vaadin.flow.shared.Registration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dialog with a title, a form, an error line and its buttons. It stays open when an action is refused. */
public final class FormDialog {
    private final Dialog dialog = new Dialog();
    private final Div body = Blocks.stack();
    private final ErrorLine error = new ErrorLine();
    private @Nullable Button main;

    public FormDialog(String title, Component... content) {
        dialog.setHeaderTitle(title);
        dialog.setWidth("30rem");
        body.add(content);
        dialog.add(body, error);
        dialog.getFooter().add(Buttons.quiet(tr("action.close"), dialog::close));
    }

    /** For what cannot be undone: {@code consequence} names what will go. */
    public static void ask(String title, String consequence, String label, Runnable action) {
        FormDialog question = new FormDialog(title, new Paragraph(consequence));
        question.confirm(label, action);
        question.open();
    }

    public FormDialog wide() {
        dialog.setWidth("52rem");
        return this;
    }

    public FormDialog add(Component... content) {
        body.add(content);
        return this;
    }

    /** Adds the main button. A stray tap outside no longer closes the dialog, since that would lose the form. */
    public Button confirm(String label, Runnable action) {
        Button button = Buttons.primary(label, () -> submit(action));
        dialog.getFooter().add(button);
        main = button;
        dialog.setCloseOnOutsideClick(false);
        return button;
    }

    /** A button for the body that closes the dialog once its action has gone through. */
    public Button choice(String label, Runnable action) {
        return Buttons.plain(label, () -> submit(action));
    }

    public void submit(Runnable action) {
        if (dialog.isOpened() && error.attempt(action)) {
            dialog.close();
        }
    }

    public boolean attempt(Runnable action) {
        return error.attempt(action);
    }

    /** Enter in a one-line field presses the main button, unless the field is a search. */
    public void open() {
        if (main != null) {
            Buttons.pressOnEnter(main, oneLineFields(body).toArray(KeyNotifier[]::new));
        }

        // It would otherwise stay over the next page.
        Registration leaving = UI.getCurrent().addBeforeLeaveListener(left -> dialog.close());
        dialog.addDetachListener(closed -> leaving.remove());
        dialog.open();
    }

    private static Stream<KeyNotifier> oneLineFields(Component part) {
        return part instanceof TextFieldBase<?, ?> field && !(part instanceof TextArea) && !field.hasClassName("search")
                ? Stream.of(field)
                : part.getChildren().flatMap(FormDialog::oneLineFields);
    }

    public boolean isOpen() {
        return dialog.isOpened();
    }

    public void close() {
        dialog.close();
    }
}
