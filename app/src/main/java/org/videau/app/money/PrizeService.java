package org.videau.app.money;

import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.event.EntryService;
import org.videau.app.event.EventExtra;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.ClubService;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.money.Place;
import org.videau.rules.money.Pool;
import org.videau.rules.tournament.Tournament;

/** An event's prize fund and side pools. */
@Service
public class PrizeService implements EventExtra {
    /** Every open page asks after each result. They are kept by the very state of the tournament that they came from. */
    private final Cache<Tournament, Map<Pool, List<Place>>> places =
            Caffeine.newBuilder().weakKeys().maximumSize(50).build();

    private final Writes writes;
    private final PrizeRepository prizes;
    private final PlayerService players;
    private final ReadCache<EventId, Map<PoolId, PrizePool>> pools;
    private final EntryService entries;
    private final ClubService club;
    private final MarksToPayments marks;

    PrizeService(
            Writes writes,
            PrizeRepository prizes,
            PlayerService players,
            ReadCaches caches,
            EntryService entries,
            ClubService club,
            MarksToPayments marks) {
        this.marks = marks;
        this.club = club;
        this.entries = entries;
        this.pools = caches.byKey(200);
        this.writes = writes;
        this.prizes = prizes;
        this.players = players;
    }

    /** By id. */
    public Map<PoolId, PrizePool> pools(EventId event) {
        return pools.get(event, prizes::of);
    }

    /** As they are known now: a player may have been merged into another, or deleted, since. */
    public Set<Long> members(PrizePool pool) {
        return pool.people().stream()
                .flatMap(person -> players.find(person).stream())
                .map(Player::id)
                .collect(toSet());
    }

    /** What works out its charges and its prizes. */
    public Pool rulesOf(StoredTournament event, PrizePool pool) {
        return new Pool(
                pool.fees(),
                pool.cents(),
                pool.scale(),
                pool.side() ? Optional.of(members(pool)) : Optional.empty(),
                Optional.ofNullable(pool.flight()),
                entries.formerPartners(event),
                club.coin());
    }

    /** Its amounts, with the winners who can be paid. */
    public List<Place> placesOf(StoredTournament event, PrizePool pool) {
        return places.get(event.tournament(), any -> new ConcurrentHashMap<>())
                .computeIfAbsent(rulesOf(event, pool), rules -> rules.places(event.tournament()));
    }

    /** The names of those who may have a stake in one of its side pools, by person. */
    public Map<Long, String> mayStake(StoredTournament event) {
        Map<Long, String> names = new HashMap<>(event.names());
        entries.formerPartners(event)
                .keySet()
                .forEach(person -> names.put(person, players.get(person).name()));
        return names;
    }

    /** Joins or leaves a side pool. */
    public void subscribe(Actor actor, EventId event, PoolId id, long person, boolean joins) {
        writes.run(actor, Right.ORGANISE, () -> {
            PrizePool pool = Optional.ofNullable(pools(event).get(id))
                    .filter(PrizePool::side)
                    .orElseThrow(() -> ProblemException.conflict("problem.changedMeanwhile"));
            Stream<Long> others = members(pool).stream().filter(member -> member != person);
            replace(
                    actor,
                    event,
                    id,
                    pool,
                    pool.among(Stream.concat(others, joins ? Stream.of(person) : Stream.empty())
                            .collect(toSet())));
        });
    }

    /** Added money was for that once, and so was a fund that no fee feeds. */
    @Override
    public void copyEvent(StoredTournament model, StoredTournament copy, Actor by) {
        pools(model.id()).values().stream()
                .filter(PrizePool::hasFees)
                .forEach(pool -> prizes.add(copy.id(), pool.again()));
        changed(by, copy.id());
    }

    public void add(Actor actor, EventId event, PrizePool pool) {
        writes.run(actor, Right.ORGANISE, () -> {
            requireWholeCoins(pool);
            prizes.add(event, pool);
            changed(actor, event);
        });
    }

    public void replace(Actor actor, EventId event, PoolId id, PrizePool shown, PrizePool pool) {
        writes.run(actor, Right.ORGANISE, () -> {
            PrizePool current = prizes.of(event).get(id);
            if (current == null) {
                throw ProblemException.conflict("prize.deleted", pool.name());
            }
            ProblemException.requireUnchanged(shown, current);
            if (!pool.fees().equals(current.fees()) || pool.cents() != current.cents()) {
                requireWholeCoins(pool);
            }
            prizes.replace(id, pool);
            changed(actor, event);
        });
    }

    public void remove(Actor actor, EventId event, PoolId pool) {
        writes.run(actor, Right.ORGANISE, () -> {
            prizes.remove(pool);
            changed(actor, event);
        });
    }

    private void requireWholeCoins(PrizePool pool) {
        club.requireWholeCoins(pool.cents(), pool.fees().entry(), pool.fees().rebuy());
    }

    private void changed(Actor actor, EventId event) {
        marks.convert(actor, event, pools(event).values());
        writes.announce(new PrizesChanged(event));
    }
}
