package org.videau.app.desk.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.people.LinkService;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.ui.ClubBrand;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.rules.text.Names;

/** People's personal links, to be cut apart. Showing one makes it if need be, so this is for organisers only. */
@SpringComponent
record LinkSlips(LinkService links, PlayerService players, ClubBrand club, Addresses addresses) {
    Element of(Stream<Long> people, HttpServletRequest request) {
        String base = addresses.baseToPrint(request);
        List<Player> sorted = people.distinct()
                .map(players::get)
                .filter(player -> !player.isAnonymised())
                .sorted(comparing(Player::name, Names.ORDER))
                .toList();
        Map<Long, String> tokens =
                links.ofAll(CurrentUser.actor(), sorted.stream().map(Player::id).toList());

        Element slips = HtmlFragment.element("div", "slips");
        for (Player player : sorted) {
            Element slip = slips.appendElement("section");
            slip.appendElement("h2").text(player.nameAndClub());
            slip.appendElement("p").text(club.name());
            String address = base + "/me/" + tokens.get(player.id());
            // As a link too, to copy into a message for someone who plays from home.
            slip.appendElement("a").attr("href", address).appendChild(QrCode.of(address));
            slip.appendElement("p").text(tr("desk.linkHelp"));
        }
        return slips;
    }

    Element ofEveryone(HttpServletRequest request) {
        return of(players.all().stream().map(Player::id), request);
    }
}
