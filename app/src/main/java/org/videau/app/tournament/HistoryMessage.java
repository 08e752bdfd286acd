package org.videau.app.tournament;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.videau.app.i18n.LocalizedText;
import org.videau.rules.tournament.Tournament;

/** What a line of history says. It holds players' ids and not their names, so that a renamed player is renamed here. */
record HistoryMessage(String key, List<Long> players, List<String> details) {

    public static HistoryMessage of(String key, Object... details) {
        return new HistoryMessage(
                key, List.of(), Arrays.stream(details).map(Object::toString).toList());
    }

    public HistoryMessage about(Tournament tournament, List<Integer> entries) {
        return new HistoryMessage(
                key,
                entries.stream().map(entry -> tournament.entry(entry).person()).toList(),
                details);
    }

    LocalizedText text(LongFunction<String> nameOf) {
        return LocalizedText.of(
                key,
                Stream.concat(players.stream().map(nameOf::apply), details.stream())
                        .toArray());
    }
}
