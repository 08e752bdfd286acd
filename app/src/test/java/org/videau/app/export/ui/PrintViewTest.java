package org.videau.app.export.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.journey.Crowd;
import org.videau.app.security.Actor;
import org.videau.rules.tournament.Format;

@ViewTest
class PrintViewTest {
    @Autowired
    private Club club;

    @Test
    void aLargeBracketIsCutIntoPages(Visit visitor) {
        long id = club.drawnTonight(Format.CONSOLATION, Crowd.names(128)).id();

        visitor.as(Actor.VISITOR).open("print/" + id + "/bracket").sees("1 / 5");
    }

    @Test
    void eachMatchHasASlipAndOnlyAnOrganiserPrintsLinks(Visit visit) {
        String print =
                "print/" + club.drawnTonight(Format.SWISS, Crowd.names(6)).id();

        assertThat(visit.as(Actor.VISITOR).open(print + "/slips").all(".slips section"))
                .hasSize(3);
        visit.open(print + "/links").sees("Nothing here");
        assertThat(visit.as(ORGANISER).open(print + "/links").all(".slips .qr")).hasSize(6);
    }
}
