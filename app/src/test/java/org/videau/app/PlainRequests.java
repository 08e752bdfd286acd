package org.videau.app;

import jakarta.servlet.Filter;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.ApplicationContext;
import org.springframework.http.HttpHeaders;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.request.MockHttpServletRequestBuilder;
import org.springframework.test.web.servlet.request.MockMvcRequestBuilders;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;
import org.springframework.util.function.ThrowingSupplier;
import org.springframework.web.context.WebApplicationContext;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.plain.PlainPages;

/** Asks for what is no Vaadin screen, as one person on one device: plain pages, printouts and files. */
record PlainRequests(ApplicationContext application, Actor actor, Locale language, String address) {
    private static final int LEFT_TO_VAADIN = 299;

    /** Empty for an address that is Vaadin's. It is asked for on another thread, where no screen is current. */
    Optional<MockHttpServletResponse> fetch(String route) {
        MockHttpServletRequestBuilder request = MockMvcRequestBuilders.get(URI.create("/" + route))
                .locale(language)
                .header(HttpHeaders.ACCEPT_LANGUAGE, language.toLanguageTag())
                .remoteAddress(address);
        RememberedLink.get().ifPresent(link -> request.cookie(new Cookie("me", link)));
        Filter vaadin = (asked, answer, chain) -> ((HttpServletResponse) answer).setStatus(LEFT_TO_VAADIN);
        MockMvc server = MockMvcBuilders.webAppContextSetup((WebApplicationContext) application)
                .addFilters(
                        route.matches("(print|files)/.*")
                                ? new Filter[0]
                                : new Filter[] {application.getBean(PlainPages.class), vaadin})
                .build();
        return Optional.of(CompletableFuture.supplyAsync(
                                ThrowingSupplier.of(() -> {
                                    SecurityContextHolder.getContext()
                                            .setAuthentication(actor.equals(Actor.VISITOR) ? null : actor.signedIn());
                                    return server.perform(request).andReturn().getResponse();
                                }),
                                task -> new Thread(task).start())
                        .join())
                .filter(answer -> answer.getStatus() != LEFT_TO_VAADIN);
    }
}
