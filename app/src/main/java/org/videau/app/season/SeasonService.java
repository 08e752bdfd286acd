package org.videau.app.season;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.store.ReadCache;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Writes;
import org.videau.app.tournament.TournamentChanged;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** Seasons, whose tables are worked out from the events' standings. */
@Service
public class SeasonService {

    private final Writes writes;
    private final SeasonRepository seasons;
    private final TournamentService tournaments;
    private final PlayerService players;
    private final ReadCache<Long, List<Finish>> finishes;

    private record Finish(long person, int rank, int wins) {}

    SeasonService(
            Writes writes,
            SeasonRepository seasons,
            TournamentService tournaments,
            PlayerService players,
            ReadCaches caches) {
        this.writes = writes;
        this.seasons = seasons;
        this.tournaments = tournaments;
        this.players = players;
        this.finishes = caches.<Long, List<Finish>>byKey(5000)
                .evictedBy(TournamentChanged.class, TournamentChanged::tournament);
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
        writes.run(actor, Right.ORGANISE, () -> {
            seasons.save(season);
            writes.announce(new SeasonsChanged());
        });
    }

    public void replace(Actor actor, Season shown, Season season) {
        writes.run(actor, Right.ORGANISE, () -> {
            ProblemException.requireUnchanged(shown, get(shown.id()));
            save(actor, season);
        });
    }

    public void delete(Actor actor, long id) {
        writes.run(actor, Right.ORGANISE, () -> {
            seasons.delete(id);
            writes.announce(new SeasonsChanged());
        });
    }

    public List<SeasonLine> table(Season season) {
        Map<Long, List<Integer>> earned = new HashMap<>();
        tournaments.all().stream()
                .filter(season::includes)
                .flatMap(event -> finishes.get(event.id(), this::finishesIn).stream())
                .forEach(finish -> earned.computeIfAbsent(finish.person(), none -> new ArrayList<>())
                        .add(season.scoring().points(finish.rank(), finish.wins())));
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

    /** Only those who played a match. With a re-buy, the better entry gives the rank and both give their wins. */
    private List<Finish> finishesIn(long event) {
        Tournament tournament = tournaments.get(event).tournament();
        Set<Long> played = tournaments.get(event).peopleWhoPlayed();
        return Standings.of(tournament).stream()
                .filter(line -> played.contains(line.entry().person()))
                .collect(groupingBy(line -> line.entry().person()))
                .entrySet()
                .stream()
                .map(own -> new Finish(
                        own.getKey(),
                        own.getValue().get(0).rank(),
                        own.getValue().stream().mapToInt(Standing::wins).sum()))
                .toList();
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
