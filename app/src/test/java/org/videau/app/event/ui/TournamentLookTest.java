package org.videau.app.event.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Actor;
import org.videau.app.room.RoomService;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.standings.Standings;

@ViewTest
class TournamentLookTest {
    @Autowired
    private Club club;

    @Test
    void aCardShowsWholeNamesAndFollowsItsMatchToAnotherTable(Visit visitor, @Autowired RoomService room) {
        String name = "Marie-Céleste Aubry de la Tour";
        visitor.as(Actor.VISITOR)
                .open("tournaments/"
                        + club.drawnTonight(Format.KNOCKOUT, name + "\nBob Roy").id());
        assertThat(visitor.all(".match").text()).contains(name, "Table 1");
        room.move(ORGANISER, 1, 5);
        assertThat(visitor.all(".match").text()).contains("Table 5");
    }

    @Test
    void aCardGetsTheTableThatAnotherEventFrees(Visit visitor) {
        StoredTournament first = club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy");
        visitor.as(Actor.VISITOR)
                .open("tournaments/"
                        + club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nCy Fox").id())
                .doesNotSee("Table 1");
        club.playOut(first);
        visitor.sees("Table 1");
    }

    @Test
    void aBracketOpensOnTheRoundWithTheMostMatchesToPlay(Visit visitor) {
        StoredTournament event = club.knockout(16);
        for (int fixture = 1; fixture <= 4; fixture++) {
            event = club.win(event, fixture);
        }
        assertThat(visitor.as(Actor.VISITOR)
                        .open("tournaments/" + event.id())
                        .all(".bracket")
                        .attr("data-current"))
                .isEqualTo("1");
        club.win(club.win(event, 5), 6);
        assertThat(visitor.all(".bracket").attr("data-current")).isEqualTo("2");
    }

    @Test
    void aFinishedEventOpensOnItsPodium(Visit visitor) {
        StoredTournament event = club.playOut(club.knockout(4));
        List<String> names = Standings.of(event.tournament()).stream()
                .map(line -> line.entry().name())
                .toList();
        assertThat(visitor.as(Actor.VISITOR)
                        .open("tournaments/" + event.id())
                        .all(".podium h2, .podium strong")
                        .eachText())
                .containsExactly(names.get(0), names.get(1), names.get(2) + ", " + names.get(3));
    }

    @Test
    void settingsShowOnlyWhatTheFormatUses(Visit desk) {
        desk.as(ORGANISER)
                .press("New tournament")
                .choose("Format", tr(Format.KNOCKOUT.label()))
                .doesNotSee(tr("setup.tieBreaks"), tr("setup.automaticRounds"));
        assertThat(desk.all("vaadin-integer-field").eachAttr("label"))
                .containsExactly(tr("setup.length"), tr("diagram.players"));
        desk.choose("Format", tr(Format.SWISS.label()))
                .sees(tr("setup.tieBreaks"))
                .doesNotSee(tr("setup.intake"));
        desk.choose("Format", tr(Format.CONSOLATION.label()))
                .sees(tr("setup.intake"))
                .doesNotSee(tr("setup.through"));
    }
}
