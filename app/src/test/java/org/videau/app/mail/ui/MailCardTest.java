package org.videau.app.mail.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.textfield.PasswordField;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.mail.PlayerMailService;
import org.videau.app.mail.PostOffice;
import org.videau.app.platform.security.Actor;

@ViewTest
class MailCardTest {
    @Autowired
    private ApplicationContext application;

    @Test
    void aClubWithoutAnAccountOffersNoMail(Visit visit) {
        visit.as(Actor.VISITOR).open("me").doesNotSee(tr("email.sendMyLink"));
        visit.as(ORGANISER).open("club").sees(tr("email.setUp")).doesNotSee(tr("email.outbox"), tr("email.start"));
    }

    @Test
    void theOrganiserSetsUpTestsStartsAndCancels(Visit desk, @Autowired PlayerMailService players) {
        try (PostOffice post = new PostOffice(application)) {
            desk.as(ORGANISER)
                    .open("club")
                    .press(tr("email.setUp"))
                    .type(tr("email.host"), "127.0.0.1")
                    .choose(tr("email.security"), tr("email.security.NONE"))
                    .type(tr("email.port"), post.port())
                    .type(tr("email.user"), "club")
                    .type("Password", PostOffice.PASSWORD)
                    .press("Save")
                    .sees(tr("email.notAnAddress", tr("email.sender")));
            desk.type(tr("email.sender"), "club@example.org").press("Save").sees(tr("email.off"));

            desk.press(tr("email.test")).press(tr("email.send")).soonSees(tr("email.testSent", "club@example.org"));
            assertThat(post.soon()).hasSize(1);

            desk.press("Close")
                    .press(tr("email.start"))
                    .sees(tr("email.startHelp", 0))
                    .press(tr("email.start"));
            post.give("Ann", "ann@example.org");
            players.askForLink("ann@example.org", Locale.ENGLISH, "room", "phone");
            desk.sees(tr("email.waiting", 1))
                    .press(tr("email.outbox"))
                    .sees("Ann")
                    .press(tr("email.cancel"));
            assertThat(post.soon()).isEmpty();

            desk.press("Close").press(tr("email.account"));
            assertThat(desk.field("Password", PasswordField.class).getValue()).isEmpty();
        }
    }
}
