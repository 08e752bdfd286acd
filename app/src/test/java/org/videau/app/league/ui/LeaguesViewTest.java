package org.videau.app.league.ui;

import static org.videau.app.Club.ORGANISER;

import org.junit.jupiter.api.Test;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;

@ViewTest
class LeaguesViewTest {

    @Test
    void aClubWithoutALeagueShowsVisitorsNoWayToOne(Visit visit) {
        visit.as(Actor.VISITOR)
                .open("tournaments")
                .doesNotSee("Leagues")
                .open("leagues")
                .sees("The club has no league.")
                .doesNotSee("New league");
    }

    @Test
    void aLeagueIsMadeFromItsDefaultsAndABadDateKeepsTheForm(Visit desk) {
        desk.as(ORGANISER)
                .open("tournaments")
                .follow("Leagues")
                .press("New league")
                .type("Last day", TestClock.TODAY.minusDays(1))
                .press("Create")
                .sees("cannot end before");

        desk.type("Last day", TestClock.TODAY.plusDays(30))
                .press("Create")
                .sees("Club league", "Not started", "Division 1", "Division 2");

        desk.press("Start the edition").press("Start the edition").sees("“Division 1” needs at least two");
        desk.as(Actor.VISITOR).open("leagues").sees("Club league", "Edition 1");
    }
}
