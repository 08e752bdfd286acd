package org.videau.app.money;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.videau.app.event.EventId;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalId;
import org.videau.app.event.FestivalService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.people.ClubService;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.text.LocalizedText;
import org.videau.rules.money.Place;
import org.videau.rules.money.Pool;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Tournament;

/** Works a ledger out from entries, results, pools and payments. */
@Component
class Bookkeeper {
    private final CashRepository cash;
    private final FestivalService festivals;
    private final TournamentService tournaments;
    private final PrizeService prizes;

    private final PlayerService players;
    private final ClosingRepository closings;
    private final ClubService club;

    Bookkeeper(
            CashRepository cash,
            FestivalService festivals,
            TournamentService tournaments,
            PrizeService prizes,
            PlayerService players,
            ClosingRepository closings,
            ClubService club) {
        this.club = club;
        this.closings = closings;
        this.cash = cash;
        this.festivals = festivals;
        this.tournaments = tournaments;
        this.prizes = prizes;

        this.players = players;
    }

    Ledger ledgerOf(CashBox box) {
        Optional<Festival> festival = box.owner().festival().map(festivals::get);
        List<StoredTournament> events = eventsOf(box);
        Books books = new Books();
        long fee = festival.map(Festival::fee).orElse(0L);
        events.stream()
                .flatMap(event -> event.names().keySet().stream())
                .distinct()
                .forEach(person -> {
                    note(books.of(person).charges(), EventId.NONE, LocalizedText.of("festival.fee"), fee);
                    books.clubShare += fee;
                });
        events.forEach(event -> prizes.pools(event.id()).values().forEach(pool -> books.enter(event, pool)));
        List<EventId> ids = events.stream().map(StoredTournament::id).toList();
        cash.payments(box, ids)
                .forEach(payment -> books.of(payment.player()).payments().add(payment));
        List<Balance> balances = books.balances.values().stream()
                .sorted(comparing(balance -> balance.player().name(), Names.ORDER))
                .toList();
        Statement now = new Statement(
                festival.map(Festival::name).orElseGet(() -> events.get(0).name()),
                club.currency().map(Currency::getCurrencyCode).orElse(""),
                club.zone().getId(),
                books.clubShare,
                books.added,
                books.notAwarded,
                cash.movements(box, ids),
                lines(balances));
        return new Ledger(box, balances, now, closings.of(box, ids, now));
    }

    List<StoredTournament> eventsOf(CashBox box) {
        return box.owner() instanceof EventId event
                ? List.of(tournaments.get(event))
                : festivals.eventsOf((FestivalId) box.owner());
    }

    /** Namesakes get their club, or else the number of their record, so that the right one is charged. */
    private static List<Statement.Line> lines(List<Balance> balances) {
        Map<String, List<Player>> byName =
                balances.stream().map(Balance::player).collect(groupingBy(Player::name));
        return balances.stream()
                .map(balance -> {
                    Player player = balance.player();
                    List<Player> namesakes = requireNonNull(byName.get(player.name()));
                    long sameClub = namesakes.stream()
                            .filter(other -> other.club().equals(player.club()))
                            .count();
                    return Statement.Line.of(balance)
                            .named(
                                    namesakes.size() == 1
                                            ? player.name()
                                            : player.nameAndClub() + (sameClub == 1 ? "" : " #" + player.id()));
                })
                .toList();
    }

    private static void note(List<Balance.Line> lines, EventId event, LocalizedText what, long cents) {
        if (cents != 0) {
            lines.add(new Balance.Line(event, what, cents));
        }
    }

    private final class Books {
        private final Map<Long, Balance> balances = new HashMap<>();
        private long clubShare;
        private long added;
        private long notAwarded;

        Balance of(long person) {
            return balances.computeIfAbsent(
                    person,
                    first -> new Balance(players.get(person), new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
        }

        void enter(StoredTournament event, PrizePool pool) {
            Pool rules = prizes.rulesOf(event, pool);
            Tournament tournament = event.tournament();
            LocalizedText entry = LocalizedText.of("cash.forPool", event.name(), pool.name());
            rules.charges(tournament).forEach((person, charge) -> {
                note(of(person).charges(), event.id(), entry, charge.entry());
                note(
                        of(person).charges(),
                        event.id(),
                        LocalizedText.of("cash.forRebuys", entry, charge.rebuys()),
                        charge.forRebuys());
            });

            notAwarded += rules.fund(tournament);
            for (Place place : prizes.placesOf(event, pool)) {
                place.prize().ifPresent(prize -> {
                    LocalizedText what = LocalizedText.of("cash.forPlace", entry, pool.placeOf(event, place));
                    rules.winnings(prize)
                            .forEach((person, cents) -> note(of(person).prizes(), event.id(), what, cents));
                    notAwarded -= prize.cents();
                });
            }
            clubShare += rules.clubShare(tournament);
            added += pool.cents();
        }
    }
}
