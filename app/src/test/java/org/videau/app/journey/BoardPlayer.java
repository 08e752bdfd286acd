package org.videau.app.journey;

import com.microsoft.playwright.Page;
import java.util.List;

/** Someone playing by clicking the board. They see only what the page shows, leave blots until the first hit, and hit when they can. */
record BoardPlayer(Screen screen) {
    private static final String NEXT_CLICKS = """
            () => {
              const board = document.querySelector('videau-board');
              const { legal, own, other, prompt } = board.picture;
              const centre = (node) => { const box = node.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; };
              // The dice are real, and a game with no hit would leave the bar untested.
              window.hasSeenAHit ||= own[25] + other[25] > 0;
              const bait = (from, to) => window.hasSeenAHit ? 0 : (from > 18 ? -50 : 0) + (to && !own[to] ? 20 : 0);
              const merit = ([from, to]) => (to && other[25 - to] === 1 && from > 6 && window.hits++ < 6 ? 100 : 0) + bait(from, to) + (from > 6 ? from : 0) + (to ? 0 : 5) + (from - to) / 100;
              window.hits ??= 0;
              const best = legal.map((move) => [merit(move), move]).sort((a, b) => b[0] - a[0])[0]?.[1];
              if (prompt) {
                // Away from the last tap, or it would be taken for a double one.
                const [x, y] = centre(board);
                return [x + ((window.taps = (window.taps ?? 0) + 1) % 2 ? 60 : -60), y];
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
                    .click(((Number) clicks.get(index)).doubleValue(), ((Number) clicks.get(index + 1)).doubleValue());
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
