package org.videau.app.event.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Refusals.assertRefused;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.journey.Crowd;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerDraft;
import org.videau.app.people.PlayerService;
import org.videau.rules.Message;
import org.videau.rules.tournament.Format;

@ViewTest
class EntriesTabTest {
    private static final String BOX = "Type a name to enter a player";

    @Autowired
    private Club club;

    @Autowired
    private PlayerService players;

    @ParameterizedTest
    @ValueSource(strings = {"zoe", "Z. Lefèvre", "Zoe Lefebvre", "Zoé Lefèvre Roux"})
    void aLikelyPlayerIsOfferedAndNobodyIsMade(String typed, Visit desk) {
        players.add(ORGANISER, new PlayerDraft("Zoé Lefèvre", "Lyon", null));

        entries(desk, club.tonight(Format.KNOCKOUT, ""))
                .enter(BOX, typed)
                .press("Zoé Lefèvre (Lyon)")
                .sees("Zoé Lefèvre entered");

        assertThat(players.all()).hasSize(1);
    }

    @Test
    void anExactNameIsTakenAndANewOneIsMadeOnPurpose(Visit desk) {
        players.add(ORGANISER, new PlayerDraft("Zoé Lefèvre", "Lyon", null));

        entries(desk, club.tonight(Format.KNOCKOUT, ""))
                .enter(BOX, "LEFEVRE zoe")
                .sees("Zoé Lefèvre entered");
        desk.enter(BOX, "Zoé").press(tr("player.new", "Zoé"));

        assertThat(desk.all("tbody a").eachText()).containsExactly("Zoé", "Zoé Lefèvre");
    }

    @Test
    void twoNamesakesAreBothOffered(Visit desk) {
        players.add(ORGANISER, new PlayerDraft("Jean Martin", "Lyon", null));
        players.add(ORGANISER, new PlayerDraft("Jean Martin", "Brest", null));

        entries(desk, club.tonight(Format.KNOCKOUT, ""))
                .enter(BOX, "jean martin")
                .sees("Jean Martin (Lyon)")
                .press("Jean Martin (Brest)");

        assertThat(desk.all("tbody").text()).contains("Brest");
    }

    @Test
    void aRosterOffersTheLikelyPlayer(Visit desk) {
        players.add(ORGANISER, new PlayerDraft("Zoé Lefèvre", "Lyon", null));

        entries(desk, club.tonight(Format.KNOCKOUT, ""))
                .press("Paste or upload")
                .type("Paste names, one a line", "Nom;Club\nZoé Lefèvre;BC Lyon\nBob Roy;Brest");
        desk.press(tr("roster.isKnown", "Zoé Lefèvre (Lyon)")).press("Add 2 players");

        assertThat(players.all()).extracting(Player::club).containsExactly("Brest", "Lyon");
    }

    @Test
    void aDialogLeftOpenDoesNotRemoveWhoeverNowHasThatEntry(Visit desk) {
        StoredTournament event = club.tonight(Format.KNOCKOUT, "Ann Lee");
        entries(desk, event).press("Manage");
        club.entries().withdraw(ORGANISER, event.id(), 1);
        club.entries().enterAll(ORGANISER, event.id(), List.of(new PlayerDraft("Bob Roy", "", null)));

        desk.press("Remove from").sees(tr("problem.changedMeanwhile"));

        assertThat(desk.all("tbody a").eachText()).containsExactly("Bob Roy");
    }

    @Test
    void aReBuyThatIsNotPossibleSaysWhy(Visit desk) {
        StoredTournament event = club.win(club.drawnTonight(Format.KNOCKOUT, Crowd.names(4)), 1);
        String loser = event.nameOf(event.tournament().pairing(1).entries().get(1));

        entries(desk, event)
                .tap("tr:contains(" + loser + ") button")
                .sees("Buy back in", tr(Message.of("late.noFreeBye", loser)));
    }

    private static Visit entries(Visit desk, StoredTournament event) {
        return desk.as(ORGANISER).open("tournaments/" + event.id()).tab("Entries");
    }

    @Test
    void aListThatNamesOneOfTwoNamesakesAsksWhichAndNothingElseTakesTheFirst(
            Visit desk, @Autowired PlayerService players) {
        List.of("Lyon", "Brest").forEach(town -> players.add(ORGANISER, new PlayerDraft("Ann Lee", town, null)));
        EventId id = club.tonight(Format.KNOCKOUT, "Bob Roy").id();

        assertRefused(
                () -> club.entries().enterAll(ORGANISER, id, List.of(new PlayerDraft("Ann Lee", "", null))),
                "player.severalCalled");
        desk.as(ORGANISER)
                .open("tournaments/" + id)
                .press("Paste or upload")
                .type("Paste names, one a line", "Ann Lee")
                .press("It is Ann Lee (Lyon)")
                .press("Add 1 player");

        assertThat(desk.sees("Lyon").text()).doesNotContain("Brest");
    }

    @Test
    void whatIsTypedAheadIsMatchedWithThoseEnteredMeanwhile(Visit visit) {
        String box = "Type a name to enter a player";
        visit.as(Club.ORGANISER)
                .open("tournaments/" + club.tonight(Format.KNOCKOUT, "Ann").id())
                .type(box, "nat")
                .sendLine(box, "Nat Zinc");
        assertThat(visit.all(".choice").eachText()).containsExactly("Nat Zinc");
    }
}
