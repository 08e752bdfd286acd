package org.videau.app.player;

import java.util.List;
import java.util.stream.Stream;

/**
 * What one row of a member sheet would do.
 *
 * @param player with a negative id for someone new
 * @param ratingKept whether the sheet has another rating or experience for someone whose results here already build on the first
 */
public record MemberChange(int line, Player player, Kind kind, Member before, Member after, boolean ratingKept) {
    public enum Kind {
        NEW,
        CHANGED,
        SAME,
        /** An earlier row is about the same person. */
        REPEATED
    }

    public List<Column> changedColumns() {
        return Stream.of(Column.values())
                .filter(column -> !before.valueOf(column).equals(after.valueOf(column)))
                .toList();
    }
}
