package org.videau.rules.money;

import org.videau.rules.RefusedException;

/**
 * What each player puts into a pool, in cents.
 *
 * @param clubPercent the part of it that the club keeps
 */
public record Fees(long entry, long rebuy, int clubPercent) {
    public static final Fees NONE = new Fees(0, 0, 0);

    public Fees {
        if (entry < 0 || rebuy < 0 || clubPercent < 0 || clubPercent > 100) {
            throw new RefusedException("prize.fees");
        }
    }
}
