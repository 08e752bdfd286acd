package org.videau.rules.tournament.terms;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.videau.rules.tournament.Cut;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Feed;
import org.videau.rules.tournament.Fixture;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tally;
import org.videau.rules.tournament.Tournament;

/** The fewest matches that anyone can get, if nobody is absent. Where that is hard to tell, it errs on the low side. */
final class Guarantee {
    private static final int ROOMY = 4;

    private final Tournament tournament;

    /** Where each feed leads. */
    private final Map<Feed, Fixture> next = new HashMap<>();

    private final Map<Feed, Boolean> sure = new HashMap<>();
    private final Map<List<Feed>, Integer> fewest = new HashMap<>();

    private Guarantee(Tournament tournament) {
        this.tournament = tournament;
        for (Fixture fixture : tournament.fixtures()) {
            if (fixture.flight().isBracket()) {
                next.put(fixture.a(), fixture);
                next.put(fixture.b(), fixture);
            }
        }
    }

    /** From any tournament of that format and field that has been played out. */
    static int of(Tournament played) {
        Guarantee guarantee = new Guarantee(played);
        return guarantee.beforeTheCut() + guarantee.inBrackets();
    }

    private int beforeTheCut() {
        Stage first = tournament.settings().firstStage();
        Cut cut = tournament.settings().cut();
        if (first instanceof Stage.Swiss swiss) {
            return lessByes(cut.isByWins() ? Math.min(cut.wins(), cut.lossesIn(swiss)) : swiss.rounds());
        }
        IntFunction<Tally> tallies = Tally.of(tournament);
        return first instanceof Stage.SwissLives lives
                ? lives.lives()
                : leastOf(entry -> tallies.apply(entry.id()).results().size());
    }

    /** Nobody has a second bye for as long as everyone has half the field left to meet. After that it may save a rematch. */
    private int lessByes(int rounds) {
        int players = tournament.entries().size();
        return players % 2 == 0 ? rounds : Math.min(rounds, (players + 1) / 2) - 1;
    }

    /** After a cut by wins, the size of each bracket depends on the results. */
    private int inBrackets() {
        Cut cut = tournament.settings().cut();
        if (cut.isByWins()) {
            return cut.restToConsolation()
                            && cut.flights().stream()
                                    .allMatch(flight -> next.keySet().stream()
                                                    .filter(feed -> feed.kind() == Feed.Kind.ENTRY
                                                            && requireNonNull(next.get(feed))
                                                                            .flight()
                                                                    == flight)
                                                    .count()
                                            >= ROOMY)
                    ? 1
                    : 0;
        }
        return leastOf(entry -> enter(Feed.entry(entry.id())));
    }

    private int leastOf(ToIntFunction<Entry> matches) {
        return tournament.entries().stream().mapToInt(matches).min().orElse(0);
    }

    private int enter(Feed feed) {
        Fixture start = next.get(feed);
        return start == null ? 0 : from(feed, new Feed(Feed.Kind.FIRST_MATCH, start.id()));
    }

    /** For whoever that feed brings. Until their first match in the flight, {@code ifFirst} is where losing it would take them. */
    private int from(Feed feed, Feed ifFirst) {
        Fixture fixture = next.get(feed);
        if (fixture == null) {
            return 0;
        }
        Integer known = fewest.get(List.of(feed, ifFirst));
        if (known != null) {
            return known;
        }
        Feed other = fixture.a().equals(feed) ? fixture.b() : fixture.a();
        Feed won = Feed.winnerOf(fixture.id());
        int matches = 1 + Math.min(isSecondFinal(won) ? 0 : from(won, Feed.NOBODY), afterALoss(fixture, ifFirst));
        if (!isSure(other)) {
            matches = isPossible(other) ? Math.min(matches, from(won, ifFirst)) : from(won, ifFirst);
        }
        fewest.put(List.of(feed, ifFirst), matches);
        return matches;
    }

    private boolean isSecondFinal(Feed won) {
        return next.containsKey(new Feed(Feed.Kind.FIRST_LOSS, won.source()));
    }

    private int afterALoss(Fixture fixture, Feed ifFirst) {
        Feed loser = Feed.loserOf(fixture.id());
        if (next.containsKey(loser) || isFinal(fixture)) {
            return enter(loser);
        }
        return enter(ifFirst.equals(Feed.NOBODY) ? new Feed(Feed.Kind.LATER_MATCH, fixture.id()) : ifFirst);
    }

    private boolean isFinal(Fixture fixture) {
        return fixture.round().number() == tournament.rounds(fixture.flight());
    }

    private boolean isPossible(Feed feed) {
        return switch (feed.kind()) {
            case NOBODY -> false;
            case ENTRY -> true;
            case WINNER, FIRST_MATCH ->
                isPossible(source(feed).a()) || isPossible(source(feed).b());
            case LOSER, FIRST_LOSS, LATER_MATCH ->
                isPossible(source(feed).a()) && isPossible(source(feed).b());
        };
    }

    private boolean isSure(Feed feed) {
        Boolean known = sure.get(feed);
        if (known == null) {
            known = switch (feed.kind()) {
                case NOBODY, FIRST_LOSS, LATER_MATCH -> false;
                case ENTRY -> true;
                case WINNER -> isSure(source(feed).a()) || isSure(source(feed).b()) || takesOneOfTwoByes(source(feed));
                case LOSER -> isSure(source(feed).a()) && isSure(source(feed).b());
                case FIRST_MATCH -> source(feed).round().number() == 1 && isSure(Feed.loserOf(feed.source()));
            };
            sure.put(feed, known);
        }
        return known;
    }

    /** Two who meet after a bye each have a place kept below, and one of them will take it. */
    private boolean takesOneOfTwoByes(Fixture fixture) {
        Feed one = Feed.winnerOf(fixture.a().source());
        Feed other = Feed.winnerOf(fixture.b().source());
        Fixture meeting = next.get(one);
        return fixture.a().kind() == Feed.Kind.FIRST_MATCH
                && fixture.b().kind() == Feed.Kind.FIRST_MATCH
                && meeting != null
                && meeting.round().number() == 2
                && meeting.isFedBy(other)
                && !isFinal(meeting)
                && isSure(one)
                && isSure(other);
    }

    private Fixture source(Feed feed) {
        return tournament.pairing(feed.source()).fixture();
    }
}
