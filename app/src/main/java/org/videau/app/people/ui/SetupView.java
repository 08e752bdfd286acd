package org.videau.app.people.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.PasswordField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.Objects;
import org.springframework.beans.factory.annotation.Value;
import org.videau.app.people.AccountService;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.ErrorLine;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.Texts;

/** Where the one-time link leads. */
@Route(value = "setup", layout = MainLayout.class)
@AnonymousAllowed
public final class SetupView extends Div implements HasUrlParameter<String>, HasDynamicTitle {
    private final transient AccountService accounts;
    private final boolean installed;
    private String zone = "";

    SetupView(AccountService accounts, @Value("${videau.desktop:false}") boolean installed) {
        this.installed = installed;
        this.accounts = accounts;
        addClassName("narrow");
    }

    @Override
    public void setParameter(BeforeEvent event, String token) {
        removeAll();
        add(Blocks.heading(tr("setup.title")));
        if (!accounts.isSetupLink(token)) {
            add(new Paragraph(tr("setup.spent")), new RouterLink(tr("signIn.title"), SignInView.class));
            return;
        }
        event.getUI()
                .getPage()
                .retrieveExtendedClientDetails(browser -> zone = Objects.toString(browser.getTimeZoneId(), ""));
        TextField name = new TextField(tr("field.name"));
        PasswordField password = Fields.password();
        password.setHelperText(tr("account.passwordHelp"));
        ErrorLine error = new ErrorLine();
        Button create = Buttons.primary(
                tr("setup.create"),
                () -> error.attempt(() -> {
                    accounts.createFirstOrganiser(token, name.getValue(), password.getValue(), zone);
                    CurrentUser.signIn(name.getValue(), password.getValue());
                }));
        Buttons.pressOnEnter(create, name, password);
        add(
                new Paragraph(tr("setup.help")),
                Blocks.stack(name, password, error, create),
                new Paragraph(new Anchor("restore/" + token, tr("setup.restore"))));
        if (Addresses.canBeOverheard()) {
            addComponentAtIndex(1, Blocks.of("error", new Text(tr("signIn.overheard"))));
        }
        if (installed) {
            add(new Paragraph(tr("setup.takeOver")));
        }
        name.focus();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("setup.title"));
    }
}
