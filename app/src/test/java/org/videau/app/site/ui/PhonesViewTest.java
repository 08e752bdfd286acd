package org.videau.app.site.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.network.LocalNetwork.Adapter;
import org.videau.app.platform.network.RoomNetwork;
import org.videau.app.platform.network.TestNetwork;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.DataFolder;
import org.videau.rules.tournament.Stage;

@ViewTest
class PhonesViewTest {
    private static final String MOVED = "The address for phones has changed";

    @Autowired
    private TestNetwork network;

    @Autowired
    private Club club;

    @Autowired
    private RoomNetwork room;

    @Test
    void itGivesAdviceUntilAPhoneConnectsAtTheAddressShown(Visit visit) {
        network.become(new Adapter("wlan0", "Wi-Fi", "192.168.7.7", true, false));
        visit.as(ORGANISER)
                .open("club/phones")
                .sees("http://192.168.7.7:8080", "No phone has connected yet", "firewall");
        room.phoneConnected("http://192.168.7.7:8080");
        visit.soonSees("A phone has connected, at 14:00").doesNotSee("firewall");
        visit.press("Change the address").enter("Another address", "club.example.org");
        room.phoneConnected("http://192.168.7.7:8080");
        visit.sees("http://club.example.org:8080", "No phone has connected yet");
    }

    @Test
    void aChosenAddressGoesOnSlips(Visit visit) {
        club.entered(2, new Stage.Swiss(1));
        visit.as(ORGANISER).open("club/phones").press("Change the address").press("Through Virtual");
        assertThat(visit.open("print/links").all(".slips a").attr("href")).startsWith("http://192.168.56.1:8080/me/");
    }

    @Test
    void withNoNetworkNoCodeIsShownOrPrinted(Visit visit) {
        club.entered(2, new Stage.Swiss(1));
        network.become();
        for (String route : List.of("club/phones", "print/links")) {
            assertThat(visit.as(ORGANISER)
                            .open(route)
                            .sees("Phones cannot reach this computer")
                            .all(".qr"))
                    .isEmpty();
        }
        assertThat(visit.open("wall").all(".qr")).isEmpty();
        visit.open("players").press("Edit").press("Personal link").press("Send it");
        assertThat(visit.sees("Phones cannot reach this computer").all("a[href^=mailto]"))
                .isEmpty();
    }

    @Test
    void organisersHearOfANewAddressOnceTheOldOneWasGivenOut(Visit visit) {
        network.become(new Adapter("wlan0", "Wi-Fi", "192.168.1.21", true, false));
        visit.as(ORGANISER).doesNotSee(MOVED).open("print/links");
        visit.open("tournaments").doesNotSee(MOVED);
        network.become(new Adapter("wlan0", "Wi-Fi", "192.168.1.22", true, false));
        visit.soonSees(MOVED).open("wall").doesNotSee(MOVED);
        visit.as(Actor.VISITOR).doesNotSee(MOVED);
        visit.as(ORGANISER).follow(MOVED).sees("It was http://192.168.1.21:8080");
        visit.press("Keep the new address").doesNotSee(MOVED, "192.168.1.21");
    }

    @Test
    void theWifiHasACodeUntilItsNameIsEmptied(Visit visit) {
        visit.as(ORGANISER).open("club/phones").press("Set the Wi-Fi");
        visit.type("Name of the Wi-Fi", "Café Zéro").enter("Password of the Wi-Fi", "croissant");
        assertThat(visit.sees("Café Zéro").doesNotSee("croissant").all(".qr")).hasSize(2);
        assertThat(visit.press("Set the Wi-Fi").enter("Name of the Wi-Fi", "").all(".qr"))
                .hasSize(1);
    }

    @Test
    void clubShowsTheVersionAndTheFolder(Visit visit, @Autowired DataFolder data) {
        assertThat(visit.as(ORGANISER)
                        .open("club")
                        .sees(data.resolve("").toString())
                        .text())
                .containsPattern("Videau \\d+\\.\\d+\\.\\d+");
    }
}
