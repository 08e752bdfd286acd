package org.videau.app.api;

import static java.util.Objects.requireNonNullElse;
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
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.videau.app.cash.CashBox;
import org.videau.app.cash.CashService;
import org.videau.app.cash.Ledger;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.prize.PrizePool;
import org.videau.app.prize.PrizeService;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.tournament.TournamentService;
import org.videau.rules.money.Fees;
import org.videau.rules.money.Pool;
import org.videau.rules.money.PrizeScale;
import org.videau.rules.tournament.Tournament;

/** Funds, which are public, and cash boxes, which are not. Amounts are decimals in the club's currency. */
@RestController
@RequestMapping("/api/v1")
class CashApi {
    private static final String BOX = "/{kind:festivals|tournaments}/{id}";

    private final TournamentService tournaments;
    private final PrizeService prizes;
    private final CashService cash;
    private final PlayerService players;
    private final Idempotency idempotency;

    CashApi(
            TournamentService tournaments,
            PrizeService prizes,
            CashService cash,
            PlayerService players,
            Idempotency idempotency) {
        this.tournaments = tournaments;
        this.prizes = prizes;
        this.cash = cash;
        this.players = players;
        this.idempotency = idempotency;
    }

    /** With {@code players}, even none, it is a side pool. */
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
            @Nullable List<Long> players) {}

    record PoolJson(
            long id,
            String name,
            boolean side,
            BigDecimal entryFee,
            BigDecimal rebuyFee,
            int clubPercent,
            BigDecimal fund,
            List<PrizeJson> prizes) {}

    record PrizeJson(String flight, int place, int entry, BigDecimal amount) {}

    record CashJson(
            BigDecimal feesPaid,
            BigDecimal refunded,
            BigDecimal prizesPaid,
            BigDecimal inTheBox,
            BigDecimal clubShare,
            BigDecimal added,
            BigDecimal notAwarded,
            @Nullable BigDecimal counted,
            List<BalanceJson> balances) {}

    record BalanceJson(
            long player, String name, BigDecimal charged, BigDecimal owes, BigDecimal won, BigDecimal toCollect) {}

    /** {@code amount} goes into the box, or out of it if negative. */
    record NewPayment(@Nullable Long player, @Nullable BigDecimal amount, boolean prize) {}

    record CountJson(@Nullable BigDecimal counted) {}

    @GetMapping("/tournaments/{id}/prizes")
    @Operation(summary = "Its funds, with their prizes once it is over")
    List<PoolJson> pools(@PathVariable long id) {
        Tournament tournament = tournaments.get(id).tournament();
        return prizes.pools(id).entrySet().stream()
                .map(stored -> {
                    PrizePool pool = stored.getValue();
                    Pool rules = prizes.rulesOf(pool);
                    return new PoolJson(
                            stored.getKey(),
                            pool.name(),
                            pool.side(),
                            amount(pool.fees().entry()),
                            amount(pool.fees().rebuy()),
                            pool.fees().clubPercent(),
                            amount(rules.fund(tournament)),
                            rules.prizes(tournament).stream()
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
            @PathVariable long id,
            @RequestBody NewPool body) {
        idempotency.once(actor, key, id + " " + body, () -> {
            prizes.add(actor, tournaments.get(id).id(), pool(body));
            return tournaments.get(id);
        });
        return pools(id);
    }

    @GetMapping(BOX + "/cash")
    @Operation(
            summary = "A cash box with everyone's balance. An event of a festival gives the festival's",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    CashJson cash(
            @Parameter(hidden = true) @AuthenticationPrincipal @Nullable Actor actor,
            @PathVariable String kind,
            @PathVariable long id) {
        Ledger ledger = cash.ledger(requireNonNullElse(actor, Actor.VISITOR), CashBox.at(kind, id));
        return new CashJson(
                amount(ledger.feesPaid()),
                amount(ledger.refunded()),
                amount(ledger.prizesPaid()),
                amount(ledger.inTheBox()),
                amount(ledger.clubShare()),
                amount(ledger.added()),
                amount(ledger.notAwarded()),
                ledger.closing().map(closing -> amount(closing.counted())).orElse(null),
                ledger.balances().stream()
                        .map(own -> new BalanceJson(
                                own.player().id(),
                                own.player().name(),
                                amount(own.charged()),
                                amount(own.owes()),
                                amount(own.won()),
                                amount(own.toCollect())))
                        .toList());
    }

    @PutMapping(BOX + "/cash")
    @Operation(
            summary = "Close it with the amount counted, or open it again without one",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    CashJson count(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @PathVariable String kind,
            @PathVariable long id,
            @RequestBody CountJson body) {
        if (body.counted() == null) {
            cash.reopen(actor, CashBox.at(kind, id));
        } else {
            cash.close(actor, CashBox.at(kind, id), cents(body.counted(), "counted"));
        }
        return cash(actor, kind, id);
    }

    @PostMapping(BOX + "/payments")
    @Operation(
            summary = "Note money that has come in or gone out",
            security = @SecurityRequirement(name = ApiSetup.TOKEN))
    CashJson pay(
            @Parameter(hidden = true) @AuthenticationPrincipal Actor actor,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @PathVariable String kind,
            @PathVariable long id,
            @RequestBody NewPayment body) {
        idempotency.onceAbout(actor, key, kind + id + body, () -> {
            Ledger ledger = cash.ledger(actor, CashBox.at(kind, id));
            Player player = players.get(required(body.player(), "player"));
            cash.pay(
                    actor,
                    ledger.box(),
                    ledger.of(player.id()).orElseThrow(() -> ProblemException.invalid("cash.noBalance", player.name())),
                    body.prize(),
                    cents(required(body.amount(), "amount"), "amount"));
            return new RequestRepository.Subject(
                    ledger.box().kind() == CashBox.Kind.FESTIVAL, ledger.box().id());
        });
        return cash(actor, kind, id);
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
