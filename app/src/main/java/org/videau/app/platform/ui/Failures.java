package org.videau.app.platform.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.DefaultErrorHandler;
import com.vaadin.flow.server.ErrorEvent;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import java.sql.SQLException;
import org.springframework.stereotype.Component;
import org.videau.app.platform.text.Causes;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.kit.Notices;

/** Tells the visitor when an action fails unexpectedly. Vaadin would only log it, and the tap would seem to do nothing. */
@Component
public class Failures implements VaadinServiceInitListener {

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource().addSessionInitListener(opened -> opened.getSession().setErrorHandler(Failures::report));
    }

    private static void report(ErrorEvent event) {
        if (Causes.find(event.getThrowable(), ProblemException.class).isEmpty()) {
            new DefaultErrorHandler().error(event);
        }
        if (UI.getCurrent() != null) {
            Notices.error(explain(event.getThrowable()));
        }
    }

    public static String explain(Throwable failure) {
        return Causes.find(failure, ProblemException.class)
                .map(problem -> tr(problem.reason()))
                .orElseGet(() -> tr(
                        Causes.find(failure, SQLException.class).isPresent()
                                ? "problem.unreadable"
                                : "page.failedHelp"));
    }
}
