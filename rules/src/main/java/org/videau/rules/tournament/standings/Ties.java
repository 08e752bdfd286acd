package org.videau.rules.tournament.standings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.videau.rules.tournament.Entry;

/** Turns an order into groups of equals. */
final class Ties {
    private Ties() {}

    static List<List<Entry>> split(List<Entry> entries, Comparator<Entry> order) {
        List<List<Entry>> groups = new ArrayList<>();
        Entry previous = null;
        for (Entry entry : entries.stream().sorted(order).toList()) {
            if (previous == null || order.compare(previous, entry) != 0) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(entry);
            previous = entry;
        }
        return groups;
    }
}
