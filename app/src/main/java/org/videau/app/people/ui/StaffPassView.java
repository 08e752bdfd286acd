package org.videau.app.people.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import org.videau.app.people.StaffPasses;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.ErrorLine;
import org.videau.app.platform.ui.kit.Texts;

/** Where the code that signs a phone in leads. */
@Route(value = "staff", layout = MainLayout.class)
@AnonymousAllowed
public final class StaffPassView extends Div implements HasUrlParameter<String>, HasDynamicTitle {
    private final transient StaffPasses passes;

    StaffPassView(StaffPasses passes) {
        this.passes = passes;
        addClassName("narrow");
    }

    /** The code is spent by a tap, since a camera or a messaging program may open the address to look at it. */
    @Override
    public void setParameter(BeforeEvent event, String code) {
        removeAll();
        ErrorLine error = new ErrorLine();
        Runnable signIn = () -> {
            CurrentUser.become(passes.use(code).orElseThrow(() -> ProblemException.notFound("pass.spent")));
            event.getUI().getPage().executeJs("location.replace(new URL('desk', document.baseURI))");
        };
        add(
                Blocks.heading(tr("signIn.staff")),
                Blocks.stack(Buttons.primary(tr("pass.use"), () -> error.attempt(signIn)), error));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("signIn.title"));
    }
}
