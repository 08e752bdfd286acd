package org.videau.rules.tournament;

import org.videau.rules.Message;

/** A way to separate players on equal points. Those still equal after the last one share their rank. */
public enum TieBreak {
    /** Wins among the tied players, if they have all met. */
    HEAD_TO_HEAD,
    /** The sum of the opponents' points. */
    BUCHHOLZ,
    /** Buchholz without the weakest opponent. */
    BUCHHOLZ_CUT,
    /** The sum of the points of the opponents beaten. */
    SONNEBORN_BERGER,
    /** Short matches for first place, after every other tie-break. */
    PLAY_OFF;

    public Message label() {
        return Message.of("tieBreak." + name());
    }

    public Message explanation() {
        return Message.of("tieBreak." + name() + ".help");
    }
}
