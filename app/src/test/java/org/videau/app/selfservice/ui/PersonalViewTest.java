package org.videau.app.selfservice.ui;

import static org.videau.app.Club.ORGANISER;
import static org.videau.app.ui.kit.Texts.tr;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.play.LobbyService;
import org.videau.app.security.Actor;
import org.videau.app.selfservice.LinkService;
import org.videau.app.tournament.StoredTournament;
import org.videau.rules.tournament.Format;

@ViewTest
class PersonalViewTest {
    @Autowired
    private Club club;

    @Autowired
    private LinkService links;

    @Test
    void aPlayerSignsUpAndIsCalledToATable(Visit phone) {
        long id = club.tonight(Format.KNOCKOUT, "Bob Roy").id();
        phone.as(ORGANISER)
                .open("tournaments/" + id)
                .press(tr("share.titleOrganiser"))
                .tick(tr("share.selfService"));

        phone.as(Actor.VISITOR)
                .open("tournaments/" + id)
                .press(tr("signUp.title"))
                .type(tr("signUp.name"), "Ann Lee")
                .press(tr("signUp.confirm"))
                .sees("Ann Lee", tr("me.beforeDraw"));
        club.tournaments().draw(ORGANISER, id);

        phone.sees("Table 1", "against Bob Roy");
    }

    @Test
    void aReportIsSentAndTheOpponentConfirmsIt(Visit phone) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        Map<Integer, String> tokens = links.issue(ORGANISER, event.id(), List.of(1, 2));

        phone.as(Actor.VISITOR)
                .open("me/" + tokens.get(1))
                .press("Report the result")
                .press("Ann Lee")
                .sees("Sent");
        phone.open("me/" + tokens.get(2)).sees("Ann Lee says").press("Confirm").sees(tr("me.finished", 2));
    }

    @Test
    void thePageFollowsADeadlineAGameOpenedAndARevokedLink(Visit phone, @Autowired LobbyService lobby) {
        StoredTournament event = club.knockout(2);
        Map<Integer, String> tokens = links.issue(ORGANISER, event.id(), List.of(1, 2));
        phone.as(ORGANISER)
                .open("tournaments/" + event.id())
                .tap("button.match")
                .press(tr("deadline.title"))
                .type(tr("deadline.title"), LocalDate.of(2001, 2, 3))
                .press("Save");

        phone.as(Actor.VISITOR)
                .open("me/" + tokens.get(1))
                .sees(tr("deadline.overdue", "3 February 2001"), tr("game.playOnScreen"));
        lobby.forMatch(tokens.get(2), 1);
        phone.sees(tr("game.join"));
        links.revoke(ORGANISER, event.id(), 1);
        phone.sees(tr("me.badLink"));
    }
}
