package org.videau.app.people.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.people.AccountService;
import org.videau.app.people.SetupLinks;
import org.videau.app.people.StaffPasses;
import org.videau.app.people.StaffService;
import org.videau.app.platform.network.RoomNetwork;
import org.videau.app.platform.network.Wifi;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Role;

@ViewTest
class StaffPassViewTest {
    private static final String SPENT = "This code has been used, or is too old";

    @Autowired
    private StaffPasses passes;

    @Autowired
    private AccessControl access;

    @Test
    void onAnotherDeviceTheCodeComesBeforeThePassword(Visit visit) {
        assertThat(visit.as(Actor.VISITOR).open("login").all("vaadin-details")).isEmpty();
        visit.asPhone().open("login").sees("Staff sign in here with a code");
        assertThat(visit.all("vaadin-details:not([opened]) vaadin-login-form")).hasSize(1);
    }

    @Test
    void aCodeSignsOnePhoneInUntilTheOrganiserSignsItOut(Visit visit) {
        visit.as(ORGANISER).open("club/phones").press("Sign a phone in").enter("Whose phone is it?", "Bob");
        String route = visit.all("vaadin-dialog .copyable").text().replaceFirst(".*/staff/", "staff/");
        visit.asPhone().open(route);
        visit.asPhone().open(route).press("Sign in on this device").doesNotSee(SPENT);
        visit.asPhone().open(route).press("Sign in on this device").sees(SPENT);
        Actor bob = passes.signedIn(ORGANISER).get(0);
        assertThat(bob.role()).isEqualTo(Role.SCOREKEEPER);
        visit.as(ORGANISER)
                .open("club/phones")
                .sees("Signed in: Bob")
                .press("Sign them all out")
                .doesNotSee("Bob");
        assertThat(access.isRevoked(bob)).isTrue();
    }

    @Test
    void aCodeEndsWithTime(@Autowired TestClock clock) {
        String late = passes.issue(ORGANISER, "Bob", Role.SCOREKEEPER);
        clock.advance(Duration.ofMinutes(StaffPasses.MINUTES + 1));
        assertThat(passes.use(late)).isEmpty();
    }

    @Test
    void aPassOutlivesTheEveningsChangesAndEndsWithItsOrganisersPassword(
            @Autowired StaffService staff, @Autowired AccountService accounts, @Autowired RoomNetwork room) {
        staff.add(ORGANISER, "Ann", "first password", Role.ORGANISER);
        Actor ann = SetupLinks.signIn(accounts, "Ann", "first password");
        Actor bob = passes.use(passes.issue(ann, "Bob", Role.ORGANISER)).orElseThrow();
        String passedOn = passes.issue(bob, "Cy", Role.SCOREKEEPER);
        room.setWifi(ann, new Wifi("Café", ""));
        staff.add(ann, "Dee", "other password", Role.SCOREKEEPER);
        assertThat(access.isRevoked(bob)).isFalse();
        staff.resetPassword(ORGANISER, "Ann");
        assertThat(access.isRevoked(bob)).isTrue();
        assertThat(passes.use(passedOn)).isEmpty();
    }
}
