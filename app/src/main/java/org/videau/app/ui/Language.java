package org.videau.app.ui;

import com.vaadin.flow.component.ReconnectDialogConfiguration;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinServiceInitListener;
import jakarta.servlet.http.Cookie;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.videau.app.i18n.LocalizedText;

/** Chooses French or English: the visitor's last choice if there is one, else the browser's preference. */
@Component
class Language implements VaadinServiceInitListener {

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addIndexHtmlRequestListener(page -> page.getDocument()
                .getElementsByTag("html")
                .attr("lang", of(page.getVaadinRequest()).getLanguage()));
        event.getSource().addUIInitListener(opened -> {
            Locale locale = of(VaadinRequest.getCurrent());
            opened.getUI().setLocale(locale);
            ReconnectDialogConfiguration reconnect = opened.getUI().getReconnectDialogConfiguration();
            reconnect.setDialogText(LocalizedText.of("page.reconnecting").in(locale));
            reconnect.setDialogTextGaveUp(LocalizedText.of("page.offline").in(locale));
        });
    }

    private static Locale of(VaadinRequest request) {
        Stream<String> chosen = Stream.ofNullable(request.getCookies())
                .flatMap(Arrays::stream)
                .filter(cookie -> cookie.getName().equals("language"))
                .map(Cookie::getValue);
        return Stream.concat(
                        chosen, Collections.list(request.getLocales()).stream().map(Locale::getLanguage))
                .filter(Set.of("fr", "en")::contains)
                .findFirst()
                .map(Locale::forLanguageTag)
                .orElse(Locale.ENGLISH);
    }
}
