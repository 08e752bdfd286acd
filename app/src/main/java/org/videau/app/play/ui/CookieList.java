package org.videau.app.play.ui;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinResponse;
import jakarta.servlet.http.Cookie;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The latest of some secrets that this browser has been given, in a cookie that scripts cannot read. */
record CookieList(String name, int most, Duration kept) {

    /** Latest first. */
    List<String> all() {
        return Stream.ofNullable(VaadinRequest.getCurrent())
                .flatMap(request -> Stream.ofNullable(request.getCookies()))
                .flatMap(Arrays::stream)
                .filter(cookie -> cookie.getName().equals(name))
                .flatMap(cookie -> Arrays.stream(cookie.getValue().split(":")))
                .filter(value -> value.matches("[\\w.-]+"))
                .limit(most)
                .toList();
    }

    void add(String value) {
        Cookie cookie = new Cookie(
                name,
                Stream.concat(Stream.of(value), all().stream())
                        .distinct()
                        .limit(most)
                        .collect(joining(":")));
        cookie.setPath("/");
        cookie.setHttpOnly(true);
        cookie.setSecure(VaadinRequest.getCurrent().isSecure());
        cookie.setAttribute("SameSite", "Lax");
        cookie.setMaxAge((int) kept.toSeconds());
        VaadinResponse.getCurrent().addCookie(cookie);
    }
}
