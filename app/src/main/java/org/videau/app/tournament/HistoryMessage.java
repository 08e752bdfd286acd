package org.videau.app.tournament;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.videau.app.i18n.LocalizedText;
import org.videau.rules.tournament.Tournament;

/** What a line of history says. It holds players' ids and not their names, so that a renamed player is renamed here. */
record HistoryMessage(@JsonProperty("key") ChangeKind kind, List<Long> players, List<String> details) {

    static HistoryMessage of(ChangeKind kind, Object... details) {
        return new HistoryMessage(
                kind, List.of(), Arrays.stream(details).map(Object::toString).toList());
    }

    HistoryMessage about(Tournament tournament, List<Integer> entries) {
        return new HistoryMessage(
                kind,
                entries.stream().map(entry -> tournament.entry(entry).person()).toList(),
                details);
    }

    LocalizedText text(LongFunction<Object> nameOf) {
        return kind.text(Stream.concat(players.stream().map(nameOf::apply), details.stream())
                .toArray());
    }
}
