package org.videau.app.mail.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import org.videau.app.mail.PlayerMailService;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Texts;

/** Where the link at the foot of each mail leads. Opening it changes nothing. */
@Route(value = "mail/stop", layout = MainLayout.class)
@AnonymousAllowed
public final class StopMailView extends Div implements HasUrlParameter<String>, HasDynamicTitle {
    private final transient PlayerMailService mail;

    StopMailView(PlayerMailService mail) {
        this.mail = mail;
        addClassNames("narrow", "stack");
    }

    @Override
    public void setParameter(BeforeEvent navigation, String token) {
        show(token);
    }

    private void show(String token) {
        removeAll();
        add(Blocks.heading(tr("email.mine")));
        mail.isStopped(token)
                .ifPresentOrElse(
                        stopped -> {
                            Runnable turn = () -> {
                                mail.setStopped(token, !stopped);
                                show(token);
                            };
                            add(
                                    new Paragraph(tr(stopped ? "email.mineStopped" : "email.mineHelp")),
                                    stopped
                                            ? Buttons.quiet(tr("email.resumeMine"), turn)
                                            : Buttons.primary(tr("email.stopMine"), turn));
                        },
                        () -> add(new Paragraph(tr("email.badStopLink"))));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("email.mine"));
    }
}
