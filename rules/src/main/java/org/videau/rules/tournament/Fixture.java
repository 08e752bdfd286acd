package org.videau.rules.tournament;

import org.jspecify.annotations.Nullable;

/**
 * A place in the tournament where two players may meet. Ids count from 1, and feeds only come from smaller ids.
 *
 * @param group the round-robin group, from 1, or 0 in any other flight
 * @param headStart the score that the match starts from
 */
public record Fixture(
        int id,
        Round round,
        int group,
        Feed a,
        Feed b,
        Points headStart,
        @Nullable Result result) {

    public Flight flight() {
        return round.flight();
    }

    public Fixture with(@Nullable Result next) {
        return new Fixture(id, round, group, a, b, headStart, next);
    }

    public boolean isFedBy(Feed feed) {
        return a.equals(feed) || b.equals(feed);
    }

    public Fixture withoutKeptPlaces() {
        return isFedBy(Feed.KEPT)
                ? fedBy(a.equals(Feed.KEPT) ? Feed.NOBODY : a, b.equals(Feed.KEPT) ? Feed.NOBODY : b)
                : this;
    }

    public Fixture startingAt(Points score) {
        return new Fixture(id, round, group, a, b, score, result);
    }

    /** A head start belongs to the players that it was set for, so it does not survive new feeds. */
    public Fixture fedBy(Feed nextA, Feed nextB) {
        return new Fixture(id, round, group, nextA, nextB, Points.NONE, result);
    }
}
