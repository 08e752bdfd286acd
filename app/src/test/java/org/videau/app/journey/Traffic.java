package org.videau.app.journey;

import com.microsoft.playwright.PlaywrightException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** All that the server has told some pages, in answers and by push. */
final class Traffic {

    /** An equity, a chance, an arrow on the board, or the words and classes that come with them. */
    private static final Pattern EVALUATION = Pattern.compile(
            "[+−]\\d[.,]\\d{3}|\\d\u00a0?%|arrows\\W+\\[\\{|advice|[ÉE]quit[éy]|[Ee]rror rate|d’erreur|[Bb]lunder");

    private final List<String> messages = new ArrayList<>();

    Screen of(Screen screen) {
        screen.page().onRequestFinished(request -> {
            if (request.url().contains("v-r=uidl") || request.url().contains("v-r=init")) {
                try {
                    messages.add(request.response().text());
                } catch (PlaywrightException pageHasGone) {
                    // Its answers go with it.
                }
            }
        });
        screen.page().onWebSocket(socket -> socket.onFrameReceived(frame -> messages.add(frame.text())));
        return screen;
    }

    int size() {
        return messages.size();
    }

    List<String> evaluations() {
        return messages.stream()
                .flatMap(message -> EVALUATION.matcher(message).results().map(MatchResult::group))
                .distinct()
                .toList();
    }
}
