package org.videau.app.prize;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.store.Writes;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.standings.Prizes;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

/** An event's prize fund and side pools. */
@Service
public class PrizeService {
    private final Writes writes;
    private final PrizeRepository prizes;
    private final PlayerService players;

    PrizeService(Writes writes, PrizeRepository prizes, PlayerService players) {
        this.writes = writes;
        this.prizes = prizes;
        this.players = players;
    }

    /** By id. */
    public Map<Long, PrizePool> pools(long event) {
        return prizes.of(event);
    }

    /** As they are known now: a player may have been merged into another, or deleted, since. */
    public Set<Long> members(PrizePool pool) {
        return pool.people().stream()
                .flatMap(person -> players.find(person).stream())
                .map(Player::id)
                .collect(toSet());
    }

    /** A person wins with their best entry only. */
    public Map<Standing, Long> amounts(StoredTournament event, PrizePool pool) {
        Set<Long> members = members(pool);
        Set<Long> seen = new HashSet<>();
        return Prizes.split(
                pool.cents(),
                pool.percentages(),
                Standings.of(event.tournament()).stream()
                        .filter(line -> (pool.people().isEmpty()
                                        || members.contains(line.entry().person()))
                                && seen.add(line.entry().person()))
                        .toList());
    }

    public void add(Actor actor, long event, PrizePool pool) {
        writes.run(actor, Right.ORGANISE, () -> {
            prizes.add(event, pool);
            writes.announce(new PrizesChanged(event));
        });
    }

    public void replace(Actor actor, long event, long id, PrizePool shown, PrizePool pool) {
        writes.run(actor, Right.ORGANISE, () -> {
            PrizePool current = prizes.of(event).get(id);
            if (current == null) {
                throw ProblemException.conflict("prize.deleted", pool.name());
            }
            ProblemException.requireUnchanged(shown, current);
            prizes.replace(id, pool);
            writes.announce(new PrizesChanged(event));
        });
    }

    public void remove(Actor actor, long event, long pool) {
        writes.run(actor, Right.ORGANISE, () -> {
            prizes.remove(pool);
            writes.announce(new PrizesChanged(event));
        });
    }
}
