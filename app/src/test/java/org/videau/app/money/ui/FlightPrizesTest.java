package org.videau.app.money.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Script;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.HistoryService;
import org.videau.app.event.StoredTournament;
import org.videau.app.money.Balance;
import org.videau.app.money.CashService;
import org.videau.app.money.ClosingService;
import org.videau.app.money.PoolId;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.app.people.ClubService;
import org.videau.app.people.Player;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.site.Sites;
import org.videau.rules.money.Fees;
import org.videau.rules.money.PrizeScale;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.director.Outcome;

@ViewTest
class FlightPrizesTest {
    @Autowired
    private Club club;

    @Autowired
    private PrizeService prizes;

    @Autowired
    private CashService cash;

    @Autowired
    private ClosingService closings;

    @Autowired
    private ClubService profile;

    @Autowired
    private Writes writes;

    @Autowired
    private HistoryService history;

    @Autowired
    private Script script;

    private StoredTournament event;
    private EventId id;

    /** Matches 1 and 2 are the semi-finals, 3 is the final and 4 the consolation. */
    @BeforeEach
    void fourPlayForAHundred() {
        profile.setCurrency(ORGANISER, "eur");
        event = club.drawnTonight(Format.CONSOLATION, "Ann\nBob\nCleo\n<b>Dan");
        id = event.id();
        prizes.add(
                ORGANISER,
                id,
                PrizePool.of(
                        "Fund",
                        0,
                        new Fees(2500, 0, 0),
                        new PrizeScale(
                                List.of(BigDecimal.valueOf(55), BigDecimal.valueOf(30)),
                                List.of(BigDecimal.valueOf(15)),
                                List.of(),
                                1)));
    }

    @Test
    void amountsAreShownFromTheDrawAndNamesOnceDecidedButNeverWhoWasPaid(Visit stranger) {
        stranger.as(Actor.VISITOR).open("tournaments/" + id).tab("Prizes").sees("Main, place 1 To be decided €55.00");

        Player winner = payTheMainsWinner();

        String[] rows = {"Main, place 1 " + winner.name() + " €55.00", "Consolation, place 1 To be decided €15.00"};
        stranger.soonSees(rows[0]).sees(rows).doesNotSee("Paid", "Settled");
        stranger.open("print/" + id + "/prizes").sees(rows).doesNotSee("Paid", "Settled");
    }

    @Test
    void theMainIsPayableWhileTheConsolationPlaysOn(Visit phone, Visit desk) {
        playTheMain();

        phone.as(Actor.VISITOR)
                .open("me/" + club.links().of(ORGANISER, inMatch(3, 0).id()))
                .sees(tr("cash.youAreOwed", "€30.00"), "Main, place 1");
        desk.as(ORGANISER)
                .open(cash.boxOf(id).route())
                .sees(tr("cash.restDue", "€30.00"), "Funds not awarded yet €15.00");
    }

    @Test
    void aCorrectionAfterPaymentIsAnnouncedAndShowsWhoMustGiveBack(Visit desk) {
        payTheMainsWinner();
        desk.as(ORGANISER).open(cash.boxOf(id).route());
        assertThat(new CashExtension(cash, prizes)
                        .matchNotices(event, event.tournament().pairing(4), new FormDialog("Match")))
                .isEmpty();
        assertThat(new CashExtension(cash, prizes)
                        .matchNotices(event, event.tournament().pairing(3), new FormDialog("Match")))
                .hasSize(1);

        club.results()
                .record(
                        ORGANISER,
                        event.ref(3),
                        Outcome.win(event.tournament().pairing(3).entries().get(1)));

        desk.soonSees("Prize overpaid by €25.00").sees(tr("cash.restDue", "€30.00"));
    }

    @Test
    void aPrizeDecidedAfterTheClosingIsListedApart(Visit desk) {
        closings.close(ORGANISER, cash.boxOf(id), 0);

        playTheMain();

        desk.as(ORGANISER)
                .open(cash.boxOf(id).route())
                .sees("Since the closing", "+€55.00", "Funds not awarded yet €100.00 €15.00");
    }

    @Test
    void aFlightsSidePoolChargesThoseWhoReachIt(Visit desk) {
        desk.as(ORGANISER)
                .open("tournaments/" + id)
                .tab("Prizes")
                .press(tr("prize.add"))
                .type("Name", "Extra")
                .type("Entry fee", "10")
                .type(tr("prize.shares"), "100")
                .tick(tr("prize.side"))
                .choose("Side pool for", "Consolation")
                .press("Create");
        PoolId pool = List.copyOf(prizes.pools(id).keySet()).get(1);
        event.names().keySet().forEach(person -> prizes.subscribe(ORGANISER, id, pool, person, true));
        desk.soonSees("Extra · Consolation").sees(tr("prize.flightEmptySoFar"));

        event = club.win(club.win(club.win(event, 1), 2), 4);

        assertThat(balance(inMatch(3, 0)).charged()).isEqualTo(2500);
        assertThat(balance(inMatch(4, 1)).charged()).isEqualTo(3500);
        assertThat(balance(inMatch(4, 0)).prizes())
                .extracting(Balance.Line::cents)
                .containsExactly(1500L, 2000L);
    }

    @Test
    void aPoolKeepsItsFlightWhenItIsEditedOrCopied(Visit desk) {
        StoredTournament model = club.knockout(2);
        prizes.add(
                ORGANISER,
                model.id(),
                PrizePool.of("Extra", 0, new Fees(500, 0, 0), Club.scale(100)).in(Flight.LAST_CHANCE));

        desk.as(ORGANISER)
                .open("tournaments/" + model.id())
                .tab("Prizes")
                .press("Edit")
                .type("Entry fee", "7")
                .press("Save");
        writes.run(ORGANISER, Right.ORGANISE, () -> prizes.copyEvent(model, event, ORGANISER));

        assertThat(prizes.pools(id).values())
                .last()
                .returns(Flight.LAST_CHANCE, PrizePool::flight)
                .returns(new Fees(700, 0, 0), PrizePool::fees);
    }

    @Test
    void undoingTheFinalKeepsThePaymentAndAsksForItBack(Visit desk) {
        payTheMainsWinner();

        history.undo(ORGANISER, event);

        desk.as(ORGANISER)
                .open(cash.boxOf(id).route())
                .sees("Prize overpaid by €55.00", "Funds not awarded yet €100.00");
    }

    @Test
    void thePublishedSiteHasThePrizes(Visit desk) throws IOException {
        playTheMain();

        assertThat(Sites.unzip(desk.as(ORGANISER)
                                .open("club")
                                .download("Download the site")
                                .bytes())
                        .values())
                .anyMatch(page -> page.contains("Main, place 1") && page.contains("€55.00"))
                .noneMatch(page -> Jsoup.parse(page).select("b").text().contains("Dan"));
    }

    @Test
    void theApiGivesAmountsAndDecidedPrizesAndTakesAFlight() {
        playTheMain();
        String route = "/tournaments/" + id + "/prizes";
        String pool = "{'name':'Extra','entryFee':5,'places':[100],'flight':'%s'}";

        JsonNode pools =
                script.send("POST", route, pool.formatted("consolation")).json();

        assertThat(pools.get(0).get("places").findValuesAsText("flight"))
                .containsExactly("main", "main", "consolation");
        assertThat(pools.get(0).get("prizes").findValuesAsText("flight")).containsExactly("main", "main");
        assertThat(pools.get(1).get("flight").asText()).isEqualTo("consolation");
        assertThat(script.send("POST", route, pool.formatted("swiss")).detail()).contains("one flight");
        assertThat(script.send("POST", route, pool.formatted("gold")).detail()).contains("“flight”");
    }

    private void playTheMain() {
        event = club.win(club.win(club.win(event, 1), 2), 3);
    }

    private Player payTheMainsWinner() {
        playTheMain();
        Player winner = inMatch(3, 0);
        cash.settle(ORGANISER, cash.boxOf(id), balance(winner), 3000);
        return winner;
    }

    private Player inMatch(int fixture, int side) {
        return club.playerOf(id, event.tournament().pairing(fixture).entries().get(side));
    }

    private Balance balance(Player player) {
        return cash.ledger(ORGANISER, cash.boxOf(id)).of(player.id()).orElseThrow();
    }
}
