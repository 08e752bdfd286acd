package org.videau.app.mail.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.platform.ui.kit.Texts.tr;

import jakarta.mail.internet.MimeMessage;
import jakarta.servlet.Filter;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.web.context.WebApplicationContext;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.mail.PostOffice;
import org.videau.app.platform.security.Actor;

@ViewTest
class StopMailViewTest {
    @Autowired
    private WebApplicationContext application;

    private PostOffice post;

    @BeforeEach
    void open() {
        post = new PostOffice(application).open();
        post.give("Ann", "ann@example.org");
    }

    @AfterEach
    void close() {
        post.close();
    }

    private List<MimeMessage> askForTheLink(Visit phone, String email) {
        phone.as(Actor.VISITOR).open("me").type(tr("email.yours"), email).press(tr("email.sendMyLink"));
        phone.sees(tr("email.linkAsked"));
        return post.soon();
    }

    @Test
    void aStrangersAddressGetsTheSameAnswerAndNoMail(Visit phone) {
        assertThat(askForTheLink(phone, "nobody@example.org")).isEmpty();
    }

    @Test
    void theLinkInAMailStopsNothingUntilItsButtonIsPressed(Visit phone) {
        String page = PostOffice.text(askForTheLink(phone, "ann@example.org").get(0))
                .replaceFirst("(?s).*/(mail/stop/[\\w-]+).*", "$1");

        phone.open(page).open(page).press(tr("email.stopMine")).sees(tr("email.mineStopped"));
        assertThat(askForTheLink(phone, "ann@example.org")).isEmpty();

        phone.open(page).press(tr("email.resumeMine"));
        assertThat(askForTheLink(phone, "ann@example.org")).hasSize(1);
        phone.open("mail/stop/made-up").sees(tr("email.badStopLink")).doesNotSee(tr("email.stopMine"));
    }

    @Test
    void aMailProgramStopsThemWithAPostAndAScannersGetDoesNot(Visit phone) throws Exception {
        MimeMessage mail = askForTheLink(phone, "ann@example.org").get(0);
        String address = PostOffice.header(mail, "List-Unsubscribe").replaceAll("[<>\\s]", "");
        assertThat(PostOffice.header(mail, "List-Unsubscribe-Post")).isEqualTo("List-Unsubscribe=One-Click");
        MockMvc web = MockMvcBuilders.webAppContextSetup(application)
                .addFilters(application.getBean("springSecurityFilterChain", Filter.class))
                .build();

        assertThat(web.perform(MockMvcRequestBuilders.get(address))
                        .andReturn()
                        .getResponse()
                        .getRedirectedUrl())
                .startsWith("/mail/stop/");
        assertThat(askForTheLink(phone, "ann@example.org")).hasSize(1);

        assertThat(web.perform(MockMvcRequestBuilders.post(address))
                        .andReturn()
                        .getResponse()
                        .getStatus())
                .isEqualTo(200);
        assertThat(askForTheLink(phone, "ann@example.org")).isEmpty();
    }
}
