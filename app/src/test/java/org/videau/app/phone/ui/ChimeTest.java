package org.videau.app.phone.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.Leagues;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Actor;
import org.videau.app.room.RoomService;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.director.Outcome;

@ViewTest
class ChimeTest {
    @Autowired
    private Club club;

    @Autowired
    private Leagues leagues;

    private static String rings(Visit phone) {
        return phone.all("videau-chime").attr("rings").replaceFirst(".*:", "");
    }

    @Test
    void itRingsWhenTheMatchIsCalledAndAtNoOtherChange(Visit phone, @Autowired RoomService room) {
        StoredTournament event = club.tonight(Format.KNOCKOUT, "Ann\nBob\nCleo\nDan");
        phone.as(Actor.VISITOR).open("me/" + leagues.linkOf("Ann"));
        assertThat(rings(phone)).isEqualTo("0");

        StoredTournament drawn = club.tournaments().draw(ORGANISER, event.id());
        assertThat(rings(phone)).isEqualTo("1");

        int ann = leagues.entryOf(event.id(), "Ann");
        int hers = drawn.tournament().pairing(1).involves(ann) ? 1 : 2;
        club.win(drawn, 3 - hers);
        room.move(ORGANISER, room.tablesOf(drawn.part()).get(hers), 9);
        assertThat(rings(phone.sees("Table 9"))).isEqualTo("1");

        club.results().record(ORGANISER, drawn.ref(hers), Outcome.win(ann));
        assertThat(rings(phone)).as("for the final").isEqualTo("2");
    }

    @Test
    void aPageThatOpensOnACalledMatchIsSilent(Visit phone) {
        club.drawnTonight(Format.KNOCKOUT, "Ann\nBob");

        phone.as(Actor.VISITOR).open("me/" + leagues.linkOf("Ann")).sees("Table 1");

        assertThat(rings(phone)).isEqualTo("0");
    }

    @Test
    void aLeaguePlayedAtHomeOffersNoChime(Visit phone) {
        leagues.started(0);

        phone.as(Actor.VISITOR).open("me/" + leagues.linkOf("Ann")).sees("Bob");

        assertThat(phone.all("videau-chime")).isEmpty();
    }
}
