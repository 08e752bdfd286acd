package org.videau.app.season;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.store.Writes;
import org.videau.app.tournament.PlacingService;
import org.videau.app.tournament.TournamentService;
import org.videau.app.tournament.TournamentSummary;
import org.videau.rules.text.Names;

/** Seasons, whose tables are worked out from the events' standings. */
@Service
public class SeasonService {

    private final Writes writes;
    private final SeasonRepository seasons;
    private final TournamentService tournaments;
    private final PlayerService players;
    private final PlacingService placings;

    SeasonService(
            Writes writes,
            SeasonRepository seasons,
            TournamentService tournaments,
            PlayerService players,
            PlacingService placings) {
        this.writes = writes;
        this.seasons = seasons;
        this.tournaments = tournaments;
        this.players = players;
        this.placings = placings;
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

    /** Latest first. */
    public List<TournamentSummary> events(Season season) {
        return tournaments.all().stream().filter(season::includes).toList();
    }

    public List<SeasonLine> table(Season season) {
        Map<Long, Map<Long, Integer>> earned = new HashMap<>();
        events(season).stream()
                .flatMap(event -> placings.in(event).stream())
                .forEach(place -> earned.computeIfAbsent(place.person(), none -> new LinkedHashMap<>())
                        .put(place.event().id(), season.scoring().points(place.rank(), place.wins())));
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
                    line.earned(),
                    line.counted()));
        }
        return table;
    }

    private static SeasonLine line(Player player, Map<Long, Integer> earned, int best) {
        Set<Long> counted = earned.entrySet().stream()
                .sorted(Map.Entry.<Long, Integer>comparingByValue().reversed())
                .limit(best == 0 ? earned.size() : best)
                .map(Map.Entry::getKey)
                .collect(toSet());
        return new SeasonLine(
                0,
                player,
                counted.stream()
                        .mapToInt(event -> earned.getOrDefault(event, 0))
                        .sum(),
                earned,
                counted);
    }
}
