package org.videau.app.site.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import jakarta.annotation.security.RolesAllowed;
import java.time.Clock;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.platform.network.PublicAddress;
import org.videau.app.platform.network.RoomNetwork;
import org.videau.app.platform.network.Wifi;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.QrCode;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;

/** All that it takes for the room's phones to reach Videau. */
@Route(value = "club/phones", layout = MainLayout.class)
@RolesAllowed("ORGANISER")
public final class PhonesView extends Div implements HasDynamicTitle {
    private static final List<String> REMEDIES = List.of("sameWifi", "firewall", "guestWifi", "otherAddress", "awake");

    private final transient PublicAddress address;
    private final transient RoomNetwork room;
    private final transient Clock clock;
    private final HtmlFragment wifi = new HtmlFragment();
    private final HtmlFragment code = new HtmlFragment();
    private final HtmlFragment status = new HtmlFragment();
    private final Paragraph former = new Paragraph();
    private final Div moved;

    PhonesView(PublicAddress address, RoomNetwork room, StaffPhonesCard staff, Clock clock, LiveUpdates live) {
        this.address = address;
        this.room = room;
        this.clock = clock;
        moved = Blocks.of(
                "doubt stack",
                former,
                new Div(tr("phones.movedHelp")),
                Blocks.row(
                        new Anchor("print/links", tr("phones.printAgain"), AnchorTarget.BLANK),
                        Buttons.plain(tr("phones.accept"), () -> room.acceptNewAddress(CurrentUser.actor()))));
        status.getElement().setAttribute("role", "status");
        Component change = address.isFixed()
                ? Blocks.hint(tr("phones.fixed"))
                : Blocks.row(Buttons.plain(tr("phones.change"), this::changeAddress));
        add(
                Blocks.heading(tr("phones.title")),
                moved,
                Blocks.of(
                        "cards phones",
                        Blocks.card(
                                tr("phones.wifi"),
                                tr("phones.wifiHelp"),
                                wifi,
                                Blocks.row(Buttons.plain(tr("phones.setWifi"), this::setWifi))),
                        Blocks.card(tr("phones.open"), tr("phones.openHelp"), code, change),
                        Blocks.of("card", new H2(tr("phones.check")), status)),
                staff);
        live.follow(this, RoomNetwork.CHANGES, this::refresh);
    }

    private void refresh() {
        moved.setVisible(room.formerAddress().isPresent());
        room.formerAddress().ifPresent(before -> former.setText(tr("phones.moved", before)));
        wifi.show(room.wifi(CurrentUser.actor())
                .map(known -> captioned(QrCode.of(known.code()), known.name()))
                .orElse(new Element("div")));
        code.show(
                Addresses.reachPhones()
                        ? captioned(QrCode.to(""), Addresses.of("").replaceAll("/$", ""))
                        : HtmlFragment.element("div", "doubt").text(tr("phones.noNetwork")));
        status.show(room.lastPhone()
                .map(minute -> Tags.good(tr("phones.connected", Texts.moment(minute, clock))))
                .orElseGet(PhonesView::remedies));
    }

    private static Element captioned(Element code, String caption) {
        return HtmlFragment.element("div", "stack")
                .appendChild(code)
                .appendChild(HtmlFragment.element("div", "copyable").text(caption));
    }

    private static Element remedies() {
        Element advice = HtmlFragment.element("div", "stack").appendChild(Tags.notable(tr("phones.noneYet")));
        advice.appendElement("p").text(tr("phones.try"));
        Element list = advice.appendElement("ol");
        REMEDIES.forEach(remedy -> list.appendElement("li").text(tr("phones.try." + remedy)));
        return advice;
    }

    private void setWifi() {
        Wifi known = room.wifi(CurrentUser.actor()).orElse(new Wifi("", ""));
        TextField name = Fields.text(tr("phones.wifiName"), known.name());
        TextField password = Fields.text(tr("phones.wifiPassword"), known.password());
        FormDialog dialog = new FormDialog(tr("phones.setWifi"), name, password);
        dialog.confirm(
                tr("action.save"),
                () -> room.setWifi(CurrentUser.actor(), new Wifi(name.getValue(), password.getValue())));
        dialog.open();
    }

    private void changeAddress() {
        List<PublicAddress.Offer> offers = address.offers();
        TextField typed = Fields.text(tr("phones.address"), address.typed().orElse(""));
        typed.setHelperText(tr("phones.addressHelp"));
        HtmlFragment choices = new HtmlFragment(HtmlFragment.element("div", "stack")
                .appendChildren(IntStream.range(0, offers.size())
                        .mapToObj(index -> button(index, offers.get(index)))
                        .toList()));
        FormDialog dialog = new FormDialog(tr("phones.change"), choices, Blocks.hint(tr("phones.nameHelp")), typed);
        choices.onAction(
                index -> dialog.submit(() -> address.choose(CurrentUser.actor(), offers.get(Math.toIntExact(index)))));
        dialog.confirm(tr("action.save"), () -> address.type(CurrentUser.actor(), typed.getValue()));
        dialog.open();
    }

    private Element button(int index, PublicAddress.Offer offer) {
        boolean chosen = offer.choice().equals(address.choice());
        Element button = HtmlFragment.button(index, chosen ? "choice chosen" : "choice")
                .attr("aria-pressed", String.valueOf(chosen));
        button.appendElement("b").text(tr(offer.label()));
        return button.appendChild(new Element("div").text(offer.address()));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("phones.title"));
    }
}
