package org.videau.rules.transcript;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.videau.rules.Message;
import org.videau.rules.Rule;
import org.videau.rules.RuleException;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.CubeAction;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.Cube;
import org.videau.rules.match.GameResult;
import org.videau.rules.match.Match;

/** Follows the cube of a transcript. The rules judge each action, and it takes effect whatever they say. */
final class CubeReplay {
    private final Findings findings;

    /** The last offer, until it is answered or play goes on. */
    private Item.@Nullable Cubed offer;

    /** The match as the rules have it after the offer, if they allowed it. */
    private @Nullable Match judged;

    private int offeredValue;
    private @Nullable GameResult passed;

    interface Findings {
        void add(Item item, Rule rule, Message message);
    }

    CubeReplay(Findings findings) {
        this.findings = findings;
    }

    Optional<GameResult> passed() {
        return Optional.ofNullable(passed);
    }

    Match apply(Match match, Item.Cubed item) {
        // Some programs write the doubler's answer to a beaver, which the rules take for granted.
        boolean answersBeaver = offer != null
                && offer.action() != CubeAction.DOUBLE
                && offer.side() != item.side()
                && (item.action() == CubeAction.TAKE || item.action() == CubeAction.PASS);
        if (!answersBeaver) {
            judge(offer == null ? match : judged, item);
        }
        Item.Cubed answered = offer;
        offer = item.action() == CubeAction.TAKE || item.action() == CubeAction.PASS ? null : item;
        return switch (item.action()) {
            case DOUBLE -> offer(match, item);
            case TAKE ->
                answered == null || answersBeaver ? match : match.withCube(new Cube(offeredValue, item.side()));
            case BEAVER -> redouble(match, item, item.side());
            case RACCOON -> redouble(match, item, item.side().opponent());
            case PASS -> {
                int stake = answered == null ? match.cube().value() : offeredValue / 2;
                passed = new GameResult(item.side().opponent(), stake, WinKind.SINGLE, GameResult.Ending.DOUBLE_PASSED);
                yield match;
            }
        };
    }

    /** Play has gone on, so a double that nobody answered was taken. */
    Match settle(Match match, Item next) {
        Item.Cubed unanswered = offer;
        offer = null;
        if (unanswered == null || unanswered.action() != CubeAction.DOUBLE) {
            return match;
        }
        findings.add(next, Rule.R21, Message.of("cube.awaitingAnswer"));
        return match.withCube(new Cube(offeredValue, unanswered.side().opponent()));
    }

    private void judge(@Nullable Match state, Item.Cubed item) {
        try {
            judged = state == null ? null : state.apply(new Action.UseCube(item.side(), item.action()));
        } catch (RuleException refusal) {
            judged = null;
            findings.add(item, refusal.rule(), refusal.reason());
        }
    }

    private Match offer(Match match, Item.Cubed item) {
        // Other programs do not write automatic doubles: they only show in the value of the first offer.
        boolean automatic = match.options().isUnlimited()
                && match.cube().owner() == null
                && item.value() > 2
                && Cube.isValue(item.value());
        offeredValue = automatic ? item.value() : raised(match.cube().value(), item);
        return match;
    }

    private Match redouble(Match match, Item.Cubed item, Side owner) {
        offeredValue = raised(Math.max(offeredValue, match.cube().value()), item);
        return match.withCube(new Cube(offeredValue, owner));
    }

    /** A wrong value is taken for a slip of the pen: the real cube can only have gone up one step. */
    private int raised(int from, Item.Cubed item) {
        int due = Math.min(from * 2, Cube.MAX_VALUE);
        if (item.value() != 0 && item.value() != due) {
            findings.add(item, Rule.R21, Message.of("finding.cubeValue", item.value(), due));
        }
        return due;
    }
}
