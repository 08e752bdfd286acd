package org.videau.app.platform.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Refusals.assertRefused;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;
import org.videau.app.platform.network.LocalNetwork.Adapter;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.store.DataFolder;

class PublicAddressTest {
    private static final Actor ORGANISER = Actor.COMMAND_LINE;
    private static final Adapter WIFI = new Adapter("wlan0", "Wi-Fi", "192.168.1.20", true, false);
    private static final Adapter CABLE = new Adapter("eth0", "Cable", "10.0.0.5", false, false);

    private final MockEnvironment settings = new MockEnvironment().withProperty("local.server.port", "8080");
    private List<Adapter> adapters = List.of(WIFI, CABLE);
    private Optional<String> announced = Optional.empty();
    private DataFolder data;
    private PublicAddress address;

    @BeforeEach
    void open(@TempDir Path folder) {
        data = new DataFolder(folder.toString());
        start();
    }

    private void start() {
        NetworkNotes notes = new NetworkNotes(data);
        LocalNetwork network = new LocalNetwork("") {
            @Override
            public List<Adapter> adapters() {
                return adapters;
            }
        };
        LocalName name = new LocalName(notes) {
            @Override
            void announceAt(Optional<String> at) {
                announced = at;
            }
        };
        address = new PublicAddress(network, name, notes, new AccessControl(), new ChangeNotices(), settings);
    }

    private void join(Adapter... now) {
        adapters = List.of(now);
        address.followTheNetwork();
    }

    @Test
    void localhostGivesWayToTheDefaultRouteAndAnAddressThatWorksStays() {
        assertThat(address.baseFor("http://localhost:8080")).isEqualTo("http://192.168.1.20:8080");
        assertThat(address.baseFor("https://club.example.org")).isEqualTo("https://club.example.org");
        join();
        assertThat(address.base()).isEmpty();
    }

    @Test
    void onlyTheDefaultRouteOrTheOneAdapterUnderATunnelIsTakenUnasked() {
        Adapter tunnel = new Adapter("tun0", "VPN", "10.8.0.2", true, true);
        join(CABLE, WIFI);
        assertThat(address.base()).contains("http://192.168.1.20:8080");
        join(tunnel, CABLE);
        assertThat(address.base()).contains("http://10.0.0.5:8080");
        join(tunnel, CABLE, new Adapter("vm0", "Virtual", "192.168.56.1", false, false));
        assertThat(address.base()).isEmpty();
        join(CABLE);
        assertThat(address.base()).isEmpty();
        address.choose(ORGANISER, address.offers().get(0));
        assertThat(address.base()).contains("http://10.0.0.5:8080");
    }

    @Test
    void aChosenAdapterFollowsTheRouterAndGivesWayWhenItHasGone() {
        address.choose(ORGANISER, address.offers().get(3));
        join(WIFI, new Adapter("eth0", "Cable", "10.0.0.9", false, false));
        assertThat(address.baseFor("http://192.168.1.20:8080")).isEqualTo("http://10.0.0.9:8080");
        join(WIFI);
        assertThat(address.base()).contains("http://192.168.1.20:8080");
    }

    @Test
    void theNameOutlivesARestartAndANewAddressAndIsAnnouncedOnlyWhileChosen() {
        join(WIFI);
        assertThat(announced).isEmpty();
        address.choose(ORGANISER, address.offers().get(1));
        String named = address.base().orElseThrow();
        assertThat(named).matches("http://videau-\\d{4}\\.local:8080");
        start();
        join(CABLE, new Adapter("wlan0", "Wi-Fi", "192.168.1.31", true, false));
        assertThat(address.base()).contains(named);
        assertThat(announced).contains("192.168.1.31");
        address.choose(ORGANISER, address.offers().get(0));
        join(WIFI);
        assertThat(announced).isEmpty();
    }

    @Test
    void theSettingComesBeforeAnyChoice() {
        address.type(ORGANISER, "10.1.1.1");
        settings.setProperty("videau.public-url", "https://club.example.org/");
        start();
        assertThat(address.baseFor("http://10.0.0.5:8080")).isEqualTo("https://club.example.org");
    }

    @ParameterizedTest
    @CsvSource({
        "' 10.1.1.1 ', http://10.1.1.1:8080",
        "10.1.1.1:9000, http://10.1.1.1:9000",
        "HTTPS://Club.example.org/, https://club.example.org",
        "httpserver, http://httpserver:8080"
    })
    void anAddressIsTypedInAnyUsualWay(String typed, String base) {
        address.type(ORGANISER, typed);
        assertThat(address.base()).contains(base);
    }

    @ParameterizedTest
    @CsvSource({
        "localhost, phones.loopback",
        "http://127.0.1.1:8080, phones.loopback",
        "http://[::1]:8080, phones.loopback",
        "0.0.0.0, phones.loopback",
        "club.localhost, phones.loopback",
        "192.168.1, phones.badAddress",
        "192.168.1.300, phones.badAddress",
        "my laptop, phones.badAddress",
        "10.1.1.1:99999, phones.badAddress",
        "https://club.example.org/videau, phones.badAddress",
        "javascript://x, phones.badAddress",
        "ann@club.example.org, phones.badAddress"
    })
    void whatNoPhoneCouldOpenIsRefused(String typed, String reason) {
        assertRefused(() -> address.type(ORGANISER, typed), reason);
        assertThat(address.base()).contains("http://192.168.1.20:8080");
    }

    @Test
    void aTypedNumberFollowsThePortAndOneOfThisMachineFollowsTheRouter() {
        address.type(ORGANISER, "10.1.1.1");
        settings.setProperty("local.server.port", "8081");
        assertThat(address.base()).contains("http://10.1.1.1:8081");
        address.type(ORGANISER, "192.168.1.20");
        join(new Adapter("wlan0", "Wi-Fi", "192.168.1.33", true, false));
        assertThat(address.base()).contains("http://192.168.1.33:8081");
    }

    @Test
    void onlyAnOrganiserChooses() {
        assertRefused(() -> address.type(Actor.VISITOR, "10.1.1.1"), "problem.forbidden.ORGANISE");
    }

    @Test
    void aServerThatListensOnLoopbackOffersNoAdapter() {
        assertThat(new LocalNetwork("127.0.0.1").adapters()).isEmpty();
    }

    @Test
    void aWifiCodeEscapesItsSeparators() {
        assertThat(new Wifi("Café; \"Chez:Paul\"", "a,b\\c").code())
                .isEqualTo("WIFI:T:WPA;S:Café\\; \\\"Chez\\:Paul\\\";P:a\\,b\\\\c;;");
        assertThat(new Wifi("Open", "").code()).isEqualTo("WIFI:T:nopass;S:Open;P:;;");
    }
}
