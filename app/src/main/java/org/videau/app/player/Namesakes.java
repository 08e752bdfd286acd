package org.videau.app.player;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.videau.rules.text.Names;

/** Recognises a person already listed: the same words in any order, with or without accents, and no other club. */
final class Namesakes {
    private final Map<String, List<Player>> byName = new HashMap<>();

    Namesakes(List<Player> players) {
        players.forEach(this::add);
    }

    void add(Player player) {
        byName.computeIfAbsent(key(player.name()), name -> new ArrayList<>()).add(player);
    }

    Optional<Player> find(PlayerDraft draft) {
        List<Player> candidates = byName.getOrDefault(key(draft.name()), List.of());
        return candidates.stream()
                .filter(known -> Names.fold(known.club()).equals(Names.fold(draft.club())))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(known -> known.club().isEmpty() || draft.club().isEmpty())
                        .findFirst());
    }

    boolean hasName(String name) {
        return byName.containsKey(key(name));
    }

    /** Numbers keep their order: "Team 1-2" is not "Team 2-1". */
    private static String key(String name) {
        String folded = Names.fold(name);
        if (folded.isEmpty()) {
            return name;
        }
        return folded.matches(".*\\d.*")
                ? folded
                : Arrays.stream(folded.split(" ")).sorted().collect(joining(" "));
    }
}
