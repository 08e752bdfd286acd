package org.videau.app.site.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.videau.app.platform.network.RoomNetwork;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.RoomBanner;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;

/** Tells organisers, on every page, that the links which players hold have stopped working. */
@SpringComponent
record NewAddressBanner(RoomNetwork room) implements RoomBanner {
    @Override
    public Element element() {
        Element banner = HtmlFragment.element("div", "room-banner");
        if (CurrentUser.may(Right.ORGANISE) && room.formerAddress().isPresent()) {
            banner.appendElement("p")
                    .appendChild(Icon.WIFI.element())
                    .appendChild(HtmlFragment.link("club/phones", tr("phones.movedBanner")));
        }
        return banner;
    }
}
