package org.videau.app.platform.ui.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.Podium;
import org.videau.app.journey.Crowd;
import org.videau.app.people.Player;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.room.AttendanceService;
import org.videau.rules.tournament.Format;

@ViewTest
class PlainPagesTest {
    @Autowired
    private Club club;

    @Autowired
    private AttendanceService attendance;

    @Test
    void aLinkUnfoldsInAChatWithItsTitleAndItsState(Visit visit) {
        StoredTournament event = club.drawnTonight(Format.KNOCKOUT, "Ann \"Ace\" <Lee>\nBob Roy");
        visit.as(Actor.VISITOR).open("tournaments/" + event.id());
        assertThat(preview(visit, "title")).isEqualTo(event.name() + " · Videau");
        assertThat(preview(visit, "description")).startsWith("Final · Under way · 2 players");

        String winner = Podium.winners(club.playOut(event)).get(0);
        assertThat(preview(visit, "description")).startsWith("Won by " + winner + " · Finished");
        assertThat(preview(visit.open("ranking"), "description")).startsWith(winner + " leads with 15");
    }

    private static String preview(Visit visit, String part) {
        return visit.all("meta[property=og:" + part + "]").attr("content");
    }

    @Test
    void theStaffGetTheViewsThatTakeInputButTheSameWall(Visit visit) {
        String event = "tournaments/" + club.knockout(2).id();
        for (String route : List.of(event, "ranking")) {
            assertThat(visit.as(Actor.VISITOR).fetch(route)).isPresent();
            assertThat(visit.as(Club.SCOREKEEPER).fetch(route)).isEmpty();
        }
        assertThat(visit.fetch("wall")).isPresent();
    }

    @Test
    void aPageSaysSoWhenItsEventHasGone(Visit visit) {
        EventId id = club.knockout(2).id();
        visit.as(Actor.VISITOR).open("tournaments/" + id).sees("Final");
        club.tournaments().delete(ORGANISER, id);
        visit.sees("Nothing here");
        for (String route : List.of("tournaments/" + id, "wall/" + id, "festivals/99", "files/festival-99.ics")) {
            assertThat(visit.fetch(route).orElseThrow().getStatus()).as(route).isEqualTo(404);
        }
    }

    @Test
    void aLatecomerSignsUpFromADrawnEventAndFindsTheWayBack(Visit visit) {
        EventId id = club.drawnTonight(Format.KNOCKOUT, Crowd.names(3)).id();
        attendance.setSelfService(ORGANISER, id, true);
        visit.as(Actor.VISITOR)
                .open("tournaments/" + id)
                .press(tr("signUp.title"))
                .sees(tr("signUp.name"))
                .press("Close");
        assertThat(visit.all(".match")).isEmpty();
        assertThat(visit.follow("Back to the tournament").all(".match")).isNotEmpty();
    }

    @Test
    void noLinkEntersAMemberWithoutATap(Visit visit) {
        Player member = club.players().add(ORGANISER, Club.newcomer());
        EventId id = club.tonight(Format.KNOCKOUT, Crowd.names(2)).id();
        attendance.setSelfService(ORGANISER, id, true);
        visit.as(Actor.VISITOR);
        RememberedLink.set(club.links().ofAll(ORGANISER, List.of(member.id())).get(member.id()));
        for (String offer : List.of("", "sign-up")) {
            visit.open("tournaments/" + id + "?do=" + offer).sees(tr("signUp.enterAs", member.name()));
            assertThat(club.tournaments().get(id).has(member.id())).isFalse();
        }
        visit.open("tournaments/" + id).press(tr("signUp.enterAs", member.name()));
        assertThat(club.tournaments().get(id).has(member.id())).isTrue();
    }

    @Test
    void aLinkToATabOpensItForTheStaffToo(Visit visit) {
        String standings = "tournaments/" + club.knockout(2).id() + "?show=standings";
        for (Actor reader : List.of(Actor.VISITOR, ORGANISER)) {
            assertThat(visit.as(reader).open(standings).all(".tab th").text()).startsWith(tr("standings.rank"));
        }
    }

    @Test
    void anIdThatNoPlainPageTakesIsNotSentBackToOne(Visit visit) {
        for (String route : List.of("tournaments/-1", "festivals/-1", "tournaments/1000000000000000000")) {
            visit.as(Actor.VISITOR).open(route).sees("Nothing here");
        }
    }
}
