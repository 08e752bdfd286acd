package org.videau.app.mail.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.Autocapitalize;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.function.SerializableConsumer;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.videau.app.mail.MailAccount;
import org.videau.app.mail.MailService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.ErrorLine;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Texts;

/** The form of the club's SMTP account, and its test. */
@SpringComponent
record AccountDialog(MailService mail) {
    /** The password is never sent back to a page. */
    void edit() {
        Optional<MailAccount> saved = mail.account(CurrentUser.actor());
        MailAccount.Security usual = saved.map(MailAccount::security).orElse(MailAccount.Security.STARTTLS);
        TextField host =
                Fields.text(tr("email.host"), saved.map(MailAccount::host).orElse(""));
        host.setPlaceholder("smtp.example.org");
        IntegerField port = Fields.integer(
                tr("email.port"), saved.map(MailAccount::port).orElse(usual.usualPort()), 1, MailAccount.LAST_PORT);
        port.setStepButtonsVisible(false);
        Select<MailAccount.Security> security = Fields.choice(
                tr("email.security"),
                List.of(MailAccount.Security.values()),
                usual,
                kind -> tr("email.security." + kind));
        security.addValueChangeListener(chosen -> {
            if (Objects.equals(port.getValue(), chosen.getOldValue().usualPort())) {
                port.setValue(chosen.getValue().usualPort());
            }
        });
        TextField user =
                Fields.text(tr("email.user"), saved.map(MailAccount::user).orElse(""));
        PasswordField password = Fields.password();
        // Or the browser would fill in the organiser's own, which would then go to the mail server.
        password.setAutocomplete(Autocomplete.NEW_PASSWORD);
        password.setHelperText(tr(saved.isPresent() ? "email.passwordKept" : "email.passwordHelp"));
        TextField sender =
                address(tr("email.sender"), saved.map(MailAccount::sender).orElse(""));
        sender.setHelperText(tr("email.senderHelp"));
        Select<Locale> language = Fields.choice(
                tr("email.language"),
                List.of(Locale.FRENCH, Locale.ENGLISH),
                saved.map(MailAccount::language).orElse(Texts.locale()),
                choice -> choice.equals(Locale.FRENCH) ? "Français" : "English");
        FormDialog dialog =
                new FormDialog(tr("email.account"), host, Fields.row(security, port), user, password, sender, language);
        if (saved.isPresent()) {
            dialog.add(dialog.choice(
                    tr("email.remove"),
                    () -> FormDialog.ask(
                            tr("email.remove"),
                            tr("email.removeHelp"),
                            tr("email.remove"),
                            () -> mail.removeAccount(CurrentUser.actor()))));
        }
        dialog.confirm(
                tr("action.save"),
                () -> mail.saveAccount(
                        CurrentUser.actor(),
                        new MailAccount(
                                host.getValue(),
                                Fields.valueOf(port),
                                security.getValue(),
                                user.getValue(),
                                sender.getValue(),
                                language.getValue()),
                        password.getValue()));
        dialog.open();
    }

    /** The server may take a while, and the organiser's other pages must not wait for it. */
    void test(String usualAddress) {
        Actor organiser = CurrentUser.actor();
        TextField to = address(tr("email.testTo"), usualAddress);
        Div progress = new Div();
        progress.getElement().setAttribute("role", "status");
        ErrorLine error = new ErrorLine();
        Button send = Buttons.primary(tr("email.send"), () -> {});
        send.setDisableOnClick(true);
        send.addClickListener(pressed -> {
            String address = to.getValue();
            progress.setText(tr("email.testing"));
            error.setText("");
            SerializableConsumer<Optional<String>> tell = UI.getCurrent()
                    .accessLater(
                            refusal -> {
                                send.setEnabled(true);
                                progress.setText(refusal.isEmpty() ? tr("email.testSent", address) : "");
                                error.setText(refusal.orElse(""));
                            },
                            () -> {});
            Locale language = Texts.locale();
            new Thread(() -> tell.accept(refusalOf(organiser, address, language))).start();
        });
        Buttons.pressOnEnter(send, to);
        new FormDialog(tr("email.test"), to, send, progress, error).open();
    }

    private Optional<String> refusalOf(Actor organiser, String address, Locale language) {
        try {
            mail.sendTest(organiser, address);
            return Optional.empty();
        } catch (ProblemException refused) {
            return Optional.of(refused.reason().in(language));
        }
    }

    static TextField address(String label, String value) {
        TextField field = Fields.text(label, value);
        field.setAutocapitalize(Autocapitalize.NONE);
        return field;
    }
}
