package org.videau.app.cash;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.videau.app.attendance.DeskStateChanged;
import org.videau.app.festival.EventLeaving;
import org.videau.app.festival.FestivalService;
import org.videau.app.festival.FestivalsChanged;
import org.videau.app.i18n.LocalizedText;
import org.videau.app.player.PlayerEdited;
import org.videau.app.prize.PrizePool;
import org.videau.app.prize.PrizeService;
import org.videau.app.prize.PrizesChanged;
import org.videau.app.problem.ProblemException;
import org.videau.app.problem.TextLimits;
import org.videau.app.security.AccessControl;
import org.videau.app.security.Actor;
import org.videau.app.security.Right;
import org.videau.app.store.ReadCache;
import org.videau.app.store.ReadCaches;
import org.videau.app.store.Topic;
import org.videau.app.store.Writes;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;

/** Cash boxes, for organisers only. */
@Service
public class CashService {
    public static final Topic MONEY = Topic.of(CashChanged.class)
            .or(Topic.of(PrizesChanged.class))
            .or(Topic.of(FestivalsChanged.class))
            .or(Topic.of(DeskStateChanged.class))
            .or(Topic.of(PlayerEdited.class))
            .or(TournamentService.ANY_TOURNAMENT);

    private final Writes writes;
    private final AccessControl access;
    private final CashRepository cash;
    private final Bookkeeper bookkeeper;
    private final FestivalService festivals;
    private final PrizeService prizes;
    private final Clock clock;
    private final ReadCache<CashBox, Ledger> ledgers;

    CashService(
            Writes writes,
            AccessControl access,
            CashRepository cash,
            Bookkeeper bookkeeper,
            FestivalService festivals,
            PrizeService prizes,
            Clock clock,
            ReadCaches caches) {
        this.writes = writes;
        this.access = access;
        this.cash = cash;
        this.bookkeeper = bookkeeper;
        this.festivals = festivals;
        this.prizes = prizes;
        this.clock = clock;
        this.ledgers = caches.<CashBox, Ledger>byKey(8).clearedBy(MONEY);
    }

    public CashBox boxOf(long event) {
        return festivals.of(event).map(CashBox::of).orElse(new CashBox(CashBox.Kind.TOURNAMENT, event));
    }

    /** Whether anything is charged or has been paid. Until then no screen mentions the box. */
    public boolean isInUse(CashBox box) {
        List<Long> events =
                bookkeeper.eventsOf(box).stream().map(StoredTournament::id).toList();
        return (box.kind() == CashBox.Kind.FESTIVAL && festivals.get(box.id()).fee() > 0)
                || events.stream()
                        .flatMap(event -> prizes.pools(event).values().stream())
                        .anyMatch(PrizePool::hasFees)
                || !cash.payments(box, events).isEmpty();
    }

    /** Asked for an event of a festival, it is the festival's. */
    public Ledger ledger(Actor actor, CashBox box) {
        access.require(actor, Right.ORGANISE);
        return ledgers.get(box.kind() == CashBox.Kind.TOURNAMENT ? boxOf(box.id()) : box, bookkeeper::ledgerOf);
    }

    public List<StoredTournament> eventsOf(CashBox box) {
        return bookkeeper.eventsOf(box);
    }

    /**
     * Notes money that has come in, or gone out if {@code cents} is negative, and gives the payment's id. Refused if the
     * balance is no longer as {@code shown}, so a double tap or a second cashier cannot note it twice.
     */
    public long pay(Actor actor, CashBox box, Balance shown, boolean prize, long cents) {
        return writes.write(actor, Right.ORGANISE, () -> {
            Ledger ledger = requireOpen(actor, box);
            if (!ledger.of(shown.player().id()).equals(Optional.of(shown))) {
                throw ProblemException.conflict(
                        "cash.changedMeanwhile", shown.player().name());
            }
            if (TextLimits.amount(Math.abs(cents), "prize.amount") == 0) {
                throw ProblemException.invalid("problem.missing", LocalizedText.of("prize.amount"));
            }
            long id = cash.add(ledger.box(), shown.player().id(), prize, cents, clock.instant(), actor.name());
            writes.announce(new CashChanged());
            return id;
        });
    }

    /** For a payment that never took place. One that did is put right by another. */
    public void strikeOut(Actor actor, CashBox box, long payment) {
        writes.run(actor, Right.ORGANISE, () -> {
            if (requireOpen(actor, box).balances().stream()
                    .flatMap(balance -> balance.payments().stream())
                    .anyMatch(noted -> noted.id() == payment)) {
                cash.remove(payment);
                writes.announce(new CashChanged());
            }
        });
    }

    /** As {@link #close}, unless money has come in or gone out since the box was {@code shown}. */
    public void closeAsShown(Actor actor, Ledger shown, long counted) {
        writes.run(actor, Right.ORGANISE, () -> {
            ProblemException.requireUnchanged(
                    shown.inTheBox(), ledger(actor, shown.box()).inTheBox());
            close(actor, shown.box(), counted);
        });
    }

    /** Closing it again with the same count changes nothing. */
    public void close(Actor actor, CashBox box, long counted) {
        writes.run(actor, Right.ORGANISE, () -> {
            if (ledger(actor, box)
                    .closing()
                    .filter(closing -> closing.counted() == counted)
                    .isPresent()) {
                return;
            }
            cash.close(requireOpen(actor, box).box(), new Closing(counted, clock.instant(), actor.name()));
            writes.announce(new CashChanged());
        });
    }

    public void reopen(Actor actor, CashBox box) {
        writes.run(actor, Right.ORGANISE, () -> {
            cash.reopen(ledger(actor, box).box());
            writes.announce(new CashChanged());
        });
    }

    private Ledger requireOpen(Actor actor, CashBox box) {
        Ledger ledger = ledger(actor, box);
        if (ledger.closing().isPresent()) {
            throw ProblemException.conflict("cash.isClosed");
        }
        return ledger;
    }

    /** Payments are made to the box and not to an event, so they could not go with it. */
    @EventListener
    void protect(EventLeaving leaving) {
        if (!prizes.pools(leaving.event()).isEmpty()
                && !cash.payments(CashBox.of(leaving.festival()), List.of()).isEmpty()) {
            throw ProblemException.invalid("cash.wouldBeSplit");
        }
    }
}
