package org.videau.app.api;

import static java.util.stream.Collectors.toSet;
import static org.videau.app.api.JsonFields.amount;
import static org.videau.app.api.JsonFields.cents;
import static org.videau.app.api.JsonFields.required;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.money.PoolId;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.Actor;
import org.videau.rules.money.Fees;
import org.videau.rules.money.Place;
import org.videau.rules.money.Pool;
import org.videau.rules.money.PrizeScale;
import org.videau.rules.tournament.Flight;

/** Funds, which are public. Amounts are decimals in the club's currency. */
@RestController
@RequestMapping("/api/v1")
class PrizeApi {

    private final TournamentService tournaments;
    private final PrizeService prizes;

    private final PlayerService players;
    private final Idempotency idempotency;

    PrizeApi(TournamentService tournaments, PrizeService prizes, PlayerService players, Idempotency idempotency) {

        this.tournaments = tournaments;
        this.prizes = prizes;

        this.players = players;
        this.idempotency = idempotency;
    }

    /** With {@code players}, even none, or with a {@code flight}, it is a side pool. */
    record NewPool(
            @Nullable String name,
            @Nullable BigDecimal added,
            @Nullable BigDecimal entryFee,
            @Nullable BigDecimal rebuyFee,
            int clubPercent,
            @Nullable List<BigDecimal> places,
            @Nullable List<BigDecimal> consolation,
            @Nullable List<BigDecimal> lastChance,
            @Nullable BigDecimal roundTo,
            @Nullable List<Long> players,
            @Nullable String flight) {}

    record PoolJson(
            PoolId id,
            String name,
            boolean side,
            @Nullable String flight,
            BigDecimal entryFee,
            BigDecimal rebuyFee,
            int clubPercent,
            BigDecimal fund,
            List<PlaceJson> places,
            List<PrizeJson> prizes) {}

    record PlaceJson(String flight, int place, BigDecimal amount) {}

    record PrizeJson(String flight, int place, int entry, BigDecimal amount) {}

    @GetMapping("/tournaments/{id}/prizes")
    @Operation(summary = "Its funds, with each place’s amount from the draw, and each prize once it is decided")
    List<PoolJson> pools(@PathVariable EventId id) {
        StoredTournament event = tournaments.get(id);
        return prizes.pools(id).entrySet().stream()
                .map(stored -> {
                    PrizePool pool = stored.getValue();
                    Pool rules = prizes.rulesOf(event, pool);
                    List<Place> places = prizes.placesOf(event, pool);
                    return new PoolJson(
                            stored.getKey(),
                            pool.name(),
                            pool.side(),
                            rules.flight().map(TournamentJson::word).orElse(null),
                            amount(pool.fees().entry()),
                            amount(pool.fees().rebuy()),
                            pool.fees().clubPercent(),
                            amount(rules.fund(event.tournament())),
                            places.stream()
                                    .map(place -> new PlaceJson(
                                            TournamentJson.word(place.flight()), place.number(), amount(place.cents())))
                                    .toList(),
                            places.stream()
                                    .flatMap(place -> place.prize().stream())
                                    .map(prize -> new PrizeJson(
                                            TournamentJson.word(prize.flight()),
                                            prize.place(),
                                            prize.entry().id(),
                                            amount(prize.cents())))
                                    .toList());
                })
                .toList();
    }

    @PostMapping("/tournaments/{id}/prizes")
    @Operation(summary = "Add a fund or a side pool", security = @SecurityRequirement(name = ApiSetup.TOKEN))
    List<PoolJson> addPool(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @PathVariable EventId id,
            @RequestBody NewPool body) {
        idempotency.once(actor, key, id + " " + body, () -> {
            prizes.add(actor, tournaments.get(id).id(), pool(body));
            return tournaments.get(id);
        });
        return pools(id);
    }

    private PrizePool pool(NewPool body) {
        PrizeScale scale = new PrizeScale(
                shares(required(body.places(), "places"), "places"),
                shares(body.consolation(), "consolation"),
                shares(body.lastChance(), "lastChance"),
                body.roundTo() == null ? 1 : cents(body.roundTo(), "roundTo"));
        PrizePool pool = PrizePool.of(
                required(body.name(), "name"),
                cents(body.added(), "added"),
                new Fees(cents(body.entryFee(), "entryFee"), cents(body.rebuyFee(), "rebuyFee"), body.clubPercent()),
                scale);
        if (body.flight() != null) {
            pool = pool.in(JsonFields.constant(Flight.class, body.flight(), "flight"));
        }
        return body.players() == null
                ? pool
                : pool.among(JsonFields.list(body.players(), "players").stream()
                        .map(player -> players.get(player).id())
                        .collect(toSet()));
    }

    /** Read as amounts are, since a number like 1e999999999 would take for ever to add up. */
    private static List<BigDecimal> shares(@Nullable List<BigDecimal> percentages, String field) {
        return JsonFields.list(percentages, field).stream()
                .map(share -> amount(cents(share, field)))
                .toList();
    }
}
