package org.videau.app.tournament;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.videau.app.access.Phrase;
import org.videau.rules.tournament.Tournament;

/** What a line of history says. It holds players' ids and not their names, so that a renamed player is renamed here. */
record Note(String key, List<Long> players, List<String> details) {

    public static Note of(String key, Object... details) {
        return new Note(
                key, List.of(), Arrays.stream(details).map(Object::toString).toList());
    }

    public Note about(Tournament tournament, List<Integer> entries) {
        return new Note(
                key,
                entries.stream().map(entry -> tournament.entry(entry).person()).toList(),
                details);
    }

    Phrase phrase(LongFunction<String> nameOf) {
        return Phrase.of(
                key,
                Stream.concat(players.stream().map(nameOf::apply), details.stream())
                        .toArray());
    }
}
