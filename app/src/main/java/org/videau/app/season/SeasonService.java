package org.videau.app.season;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;
import org.videau.app.access.Actor;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.store.Store;
import org.videau.app.store.Topic;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** Seasons, whose tables are worked out from the events' standings each time. */
@Service
public class SeasonService {
    public static final Topic SEASONS = Topic.of("seasons");

    private final Store store;
    private final SeasonRepository seasons;
    private final TournamentService tournaments;
    private final PlayerService players;

    SeasonService(Store store, SeasonRepository seasons, TournamentService tournaments, PlayerService players) {
        this.store = store;
        this.seasons = seasons;
        this.tournaments = tournaments;
        this.players = players;
    }

    public List<Season> all() {
        return seasons.latestFirst();
    }

    public Season get(long id) {
        return all().stream()
                .filter(season -> season.id() == id)
                .findFirst()
                .orElseThrow(() -> ProblemException.notFound("season.unknown"));
    }

    public void save(Actor actor, Season season) {
        store.run(actor, Right.ORGANISE, () -> {
            seasons.save(season);
            store.touch(SEASONS);
        });
    }

    public void delete(Actor actor, long id) {
        store.run(actor, Right.ORGANISE, () -> {
            seasons.delete(id);
            store.touch(SEASONS);
        });
    }

    public List<SeasonLine> table(Season season) {
        Map<Long, List<Integer>> earned = new HashMap<>();
        tournaments.all().stream()
                .filter(season::includes)
                .forEach(event -> Standings.of(tournaments.get(event.id()).tournament()).stream()
                        .collect(groupingBy(line -> line.entry().person()))
                        // With a re-buy, the better entry gives the rank and both give their wins.
                        .forEach((person, lines) -> earned.computeIfAbsent(person, none -> new ArrayList<>())
                                .add(season.scoring()
                                        .points(
                                                lines.get(0).rank(),
                                                lines.stream()
                                                        .mapToInt(Standing::wins)
                                                        .sum()))));
        List<SeasonLine> unranked = earned.entrySet().stream()
                .map(player -> line(
                        players.get(player.getKey()),
                        player.getValue(),
                        season.scoring().bestEvents()))
                .sorted(comparingInt((SeasonLine line) -> -line.points())
                        .thenComparing(line -> line.player().name(), Names.ORDER))
                .toList();
        List<SeasonLine> table = new ArrayList<>();
        for (SeasonLine line : unranked) {
            boolean tied = !table.isEmpty() && table.get(table.size() - 1).points() == line.points();
            table.add(new SeasonLine(
                    tied ? table.get(table.size() - 1).rank() : table.size() + 1,
                    line.player(),
                    line.points(),
                    line.events(),
                    line.counted()));
        }
        return table;
    }

    private static SeasonLine line(Player player, List<Integer> earned, int best) {
        List<Integer> counted = earned.stream()
                .sorted(Comparator.reverseOrder())
                .limit(best == 0 ? earned.size() : best)
                .toList();
        return new SeasonLine(
                0, player, counted.stream().mapToInt(Integer::intValue).sum(), earned.size(), counted);
    }
}
