package org.videau.app.people.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.login.LoginForm;
import com.vaadin.flow.component.login.LoginI18n;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.Set;
import org.videau.app.people.AccountService;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Texts;

@Route(value = "login", layout = MainLayout.class)
@AnonymousAllowed
public final class SignInView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final LoginForm form = new LoginForm();
    private final Details anyway = new Details(tr("signIn.anyway"));

    SignInView(AccountService accounts) {
        addClassName("narrow");
        form.setAction("login");
        form.setForgotPasswordButtonVisible(false);
        // The form's own texts have no place for this one.
        form.getElement()
                .executeJs(
                        "requestAnimationFrame(() => this.querySelector('vaadin-password-field').i18n = { reveal: $0 })",
                        tr("field.showPassword"));
        add(
                Blocks.heading(tr("signIn.title")),
                new Paragraph(tr(accounts.needsSetup() ? "signIn.noOrganiser" : "signIn.help")),
                Addresses.canBeOverheard() ? passwordAsLastResort() : form,
                Blocks.hint(tr("signIn.lost")));
    }

    private Div passwordAsLastResort() {
        anyway.add(Blocks.of("error", new Text(tr("signIn.overheard"))), form);
        return Blocks.stack(Blocks.card(tr("signIn.byCode"), tr("signIn.byCodeHelp")), anyway);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent event) {
        Set<String> outcome =
                event.getLocation().getQueryParameters().getParameters().keySet();
        boolean locked = outcome.contains("wait");
        LoginI18n words = LoginI18n.createDefault();
        words.getForm().setTitle(tr("signIn.staff"));
        words.getForm().setUsername(tr("field.name"));
        words.getForm().setPassword(tr("field.password"));
        words.getForm().setSubmit(tr("signIn.title"));
        words.getErrorMessage().setTitle(tr(locked ? "signIn.locked" : "signIn.failed"));
        words.getErrorMessage().setMessage(tr(locked ? "signIn.wait" : "signIn.tryAgain"));
        words.getErrorMessage().setUsername(tr("problem.missing", tr("field.name")));
        words.getErrorMessage().setPassword(tr("problem.missing", tr("field.password")));
        form.setI18n(words);
        form.setError(locked || outcome.contains("error"));
        anyway.setOpened(form.isError());
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("signIn.title"));
    }
}
