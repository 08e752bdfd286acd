package org.videau.app.site.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.platform.ui.kit.Texts.tr;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.people.Account;
import org.videau.app.people.StaffService;
import org.videau.app.people.TokenService;
import org.videau.app.platform.security.Role;
import org.videau.rules.tournament.Format;

@ViewTest
class ClubViewTest {

    @Test
    void anAccountIsAddedOnceItsPasswordIsLongEnough(Visit desk) {
        desk.as(ORGANISER)
                .open("club")
                .press("Add an account")
                .type("Name", "Sam")
                .type("Password", "short")
                .press("Create")
                .sees(tr("account.passwordLength", 8, 72));

        desk.type("Password", "long enough").press("Create").sees("Sam Scorekeeper");
    }

    @Test
    void aTokenIsShownOnceAndWorksUntilItIsRevoked(Visit desk, @Autowired TokenService tokens) {
        String token = desk.as(ORGANISER)
                .open("club")
                .press(tr("token.add"))
                .type("Name", "Website")
                .press("Create")
                .all("vaadin-dialog .copyable")
                .text();
        assertThat(tokens.authenticate(token, "view test")).isPresent();

        desk.press("Close").doesNotSee(token).press("Revoke").press("Revoke");

        assertThat(tokens.authenticate(token, "view test")).isEmpty();
    }

    @Test
    void removingAnAccountAsksFirstAndNamesIt(Visit desk, @Autowired StaffService staff) {
        staff.add(ORGANISER, "Odile", "long enough", Role.ORGANISER);
        staff.add(ORGANISER, "Sam", "long enough", Role.SCOREKEEPER);

        assertThat(desk.as(ORGANISER)
                        .open("club")
                        .tap("tr:contains(Sam) button")
                        .all("vaadin-dialog")
                        .text())
                .contains("Sam");
        desk.press("Remove").sees(tr("staff.removeHelp", "Sam"));
        assertThat(staff.all(ORGANISER)).hasSize(2);

        desk.press("Remove");
        assertThat(staff.all(ORGANISER)).extracting(Account::name).containsExactly("Odile");
    }

    @Test
    void theClubSetsWhereNewcomersStartAndHowFastTheyMove(Visit desk, @Autowired Club club) {
        club.playOut(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"));

        desk.as(ORGANISER)
                .open("club")
                .press(tr("club.editRatings"))
                .type("Starting rating", "")
                .press("Save")
                .sees(tr("problem.range", "Starting rating", 100, 4000));
        desk.type("Starting rating", "1 800")
                .tick(tr("club.boost"))
                .press("Save")
                .sees(tr("club.startWithoutBoost", "1800"));

        desk.open("ranking").sees("1804", "1796");
    }
}
