package org.videau.app.journey;

import com.microsoft.playwright.Page;
import java.util.List;

/** Someone playing by dragging checkers. They see only what the page shows, and leave blots and hit them until the first hit. */
record BoardPlayer(Screen screen) {
    private static final String NEXT_CLICKS = """
            () => {
              const board = document.querySelector('videau-board');
              const { legal, own, other, prompt } = board.picture;
              const centre = (node) => { const box = node.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; };
              // A game with no hit would leave the bar untested, and each further hit only makes it longer.
              if (own[25] + other[25] > 0) sessionStorage.hasSeenAHit = true;
              const { hasSeenAHit } = sessionStorage;
              const hit = (from, to) => to && other[25 - to] === 1 && from > 6 ? (hasSeenAHit ? -100 : 100) : 0;
              const bait = (from, to) => hasSeenAHit ? 0 : (from > 18 ? -50 : 0) + (to && !own[to] ? 20 : 0);
              const merit = ([from, to]) => hit(from, to) + bait(from, to) + (from > 6 ? from : 0) + (to ? 0 : 5) + (from - to) / 100;
              const best = legal.map((move) => [merit(move), move]).sort((a, b) => b[0] - a[0])[0]?.[1];
              if (prompt) {
                // Away from the last tap, or it would be taken for a double one.
                const [x, y] = centre(board);
                return [x + ((window.prompts = (window.prompts ?? 0) + 1) % 2 ? 60 : -60), y];
              }
              return best ? best.flatMap((place) => centre(board.querySelector(`[data-place="${place}"]`))) : [];
            }
            """;

    int version() {
        return Integer.parseInt(screen.page().locator(".table").getAttribute("data-version"));
    }

    void catchUp(int version) {
        screen.page()
                .waitForFunction(
                        "version => { const board = document.querySelector('videau-board'); return board?.picture?.version >= version && !board.hasAttribute('busy'); }",
                        version);
    }

    /** Makes one move, or taps the board, if it is this player's turn. */
    boolean act() {
        Page page = screen.page();
        List<?> clicks = (List<?>) page.evaluate(NEXT_CLICKS);
        for (int index = 0; index < clicks.size(); index += 2) {
            page.mouse()
                    .move(((Number) clicks.get(index)).doubleValue(), ((Number) clicks.get(index + 1)).doubleValue());
            if (index == 0) {
                page.mouse().down();
            }
        }
        if (!clicks.isEmpty()) {
            page.mouse().up();
        }
        screen.settle();
        return !clicks.isEmpty();
    }

    boolean offers(String button) {
        return screen.page()
                        .locator(".controls vaadin-button", new Page.LocatorOptions().setHasText(button))
                        .count()
                > 0;
    }

    boolean hasFinished() {
        return screen.page().locator("a[href^='replay/game']").count() > 0;
    }

    /** The checkers and the dice. */
    Object view() {
        return screen.page()
                .evaluate(
                        "() => { const { own, other, dice } = document.querySelector('videau-board').picture; return JSON.stringify([own, other, dice]); }");
    }
}
