package org.videau.app.mail.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.Autocomplete;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Optional;
import org.videau.app.mail.PlayerMailService;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.ErrorLine;
import org.videau.app.platform.ui.kit.Texts;

/** Lets someone who has lost their link have it sent to the address in the club's records. */
@SpringComponent
public record LostLinkForm(PlayerMailService mail, PublicAddress address) {
    /** Empty unless a mail could go. */
    public Optional<Div> offer() {
        if (!mail.sendsLinks() || address.base().isEmpty()) {
            return Optional.empty();
        }
        TextField email = AccountDialog.address(tr("email.yours"), "");
        email.setAutocomplete(Autocomplete.EMAIL);
        ErrorLine error = new ErrorLine();
        Div answer = new Div();
        answer.getElement().setAttribute("role", "status");
        Button ask = Buttons.plain(tr("email.sendMyLink"), () -> {
            boolean asked = error.attempt(() ->
                    mail.askForLink(email.getValue(), Texts.locale(), Addresses.ofVisitor(), CurrentUser.browser()));
            answer.setText(asked ? tr("email.linkAsked") : "");
        });
        Buttons.pressOnEnter(ask, email);
        return Optional.of(Blocks.card(tr("email.lostLink"), tr("email.lostLinkHelp"), email, error, ask, answer));
    }
}
