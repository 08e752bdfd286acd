package org.videau.app.money.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.app.people.PlayerService;
import org.videau.app.people.ui.Amounts;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.money.Fees;
import org.videau.rules.money.Place;
import org.videau.rules.money.Pool;
import org.videau.rules.money.PrizeScale;
import org.videau.rules.tournament.Flight;

/** A fund as anyone may see it: what feeds it, and who wins what. It never says who has paid. */
@SpringComponent
public record PrizeDrawing(PrizeService prizes, TournamentService tournaments, Amounts amounts, PlayerService players) {
    /** What it costs to play: the fees of the funds that everyone is in. */
    public long entryFeeOf(EventId event) {
        return prizes.pools(event).values().stream()
                .filter(pool -> !pool.side())
                .mapToLong(pool -> pool.fees().entry())
                .sum();
    }

    /** Such as "Entry €40.00", then each side pool. */
    public List<String> feesOf(EventId event) {
        Stream<String> side = prizes.pools(event).values().stream()
                .filter(pool -> pool.side() && pool.fees().entry() > 0)
                .map(pool -> tr(
                        "prize.optional",
                        nameOf(tournaments.get(event), pool),
                        amounts.of(pool.fees().entry())));
        return Stream.concat(
                        Stream.of(entryFeeOf(event))
                                .filter(fee -> fee > 0)
                                .map(fee -> tr("prize.entryOf", amounts.of(fee))),
                        side)
                .toList();
    }

    /** Every fund under its name, for paper and the published site. */
    public Element of(StoredTournament event) {
        Element page = new Element("div");
        prizes.pools(event.id())
                .values()
                .forEach(pool -> page.appendChild(new Element("h2").text(nameOf(event, pool)))
                        .appendChild(HtmlFragment.hint(summary(event, pool)))
                        .appendChild(of(event, pool)));
        return page;
    }

    /** With its flight, if it belongs to one. */
    static String nameOf(StoredTournament event, PrizePool pool) {
        Flight flight = pool.flight();
        return flight == null ? pool.name() : pool.name() + " · " + tr(event.label(flight));
    }

    String summary(StoredTournament event, PrizePool pool) {
        PrizeScale scale = pool.scale();
        return amounts.of(prizes.rulesOf(event, pool).fund(event.tournament())) + " · "
                + scale.byFlight().entrySet().stream()
                        .map(flight -> (scale.isByFlight() ? tr(event.label(flight.getKey())) + " " : "")
                                + PrizeDialog.shares(flight.getValue()))
                        .collect(joining(" · "));
    }

    Element of(StoredTournament event, PrizePool pool) {
        Element body = new Element("div");
        if (pool.hasFees()) {
            body.appendChild(HtmlFragment.hint(sources(pool)));
        }
        List<Place> places = prizes.placesOf(event, pool);
        if (places.isEmpty()) {
            return body.appendChild(HtmlFragment.hint(tr(whyNoPlaces(event, pool))));
        }
        DataTable table =
                new DataTable(nameOf(event, pool), tr("standings.rank"), tr("field.name"), tr("prize.amount"));
        Pool rules = prizes.rulesOf(event, pool);
        for (Place place : places) {
            // In a side pool, only one of two partners may have a stake.
            Element names = place.prize()
                    .map(prize -> new Element("span")
                            .text(rules.winnings(prize).keySet().stream()
                                    .map(person -> players.get(person).name())
                                    .collect(joining(" / "))))
                    .orElseGet(() -> HtmlFragment.element("span", "hint").text(tr("prize.undecided")));
            table.row(
                    pool.scale().isByFlight() ? tr(pool.placeOf(event, place)) : place.number(),
                    names,
                    amounts.of(place.cents()));
        }
        body.appendChild(table.element());
        return event.status() == StoredTournament.Status.FINISHED
                ? body
                : body.appendChild(HtmlFragment.hint(tr(
                        pool.side()
                                ? "prize.sideMayMove"
                                : event.tournament().rounds(Flight.MAIN) == 0 ? "prize.forecast" : "prize.mayMove")));
    }

    private static String whyNoPlaces(StoredTournament event, PrizePool pool) {
        boolean over = event.status() == StoredTournament.Status.FINISHED;
        if (!event.tournament().isDrawn()) {
            return "prize.atTheDraw";
        }
        if (over && !event.tournament().hasAMatchPlayed()) {
            return "prize.notPlayed";
        }
        return over ? "prize.nobodyIn" : pool.flight() == null ? "prize.emptySoFar" : "prize.flightEmptySoFar";
    }

    private String sources(PrizePool pool) {
        Fees fees = pool.fees();
        return Stream.of(
                        fees.entry() == 0
                                ? ""
                                : pool.side()
                                        ? tr("prize.optional", tr("prize.stake"), amounts.of(fees.entry()))
                                        : tr("prize.entryOf", amounts.of(fees.entry())),
                        fees.rebuy() == 0 ? "" : tr("prize.rebuyOf", amounts.of(fees.rebuy())),
                        fees.clubPercent() == 0 ? "" : tr("prize.clubKeeps", fees.clubPercent()),
                        pool.cents() == 0 ? "" : tr("prize.addedOf", amounts.of(pool.cents())))
                .filter(words -> !words.isEmpty())
                .collect(joining(" · "));
    }
}
