package org.videau.app.people.ui;

import com.vaadin.flow.component.ComponentUtil;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import org.jsoup.nodes.Element;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.videau.app.people.ClubChanged;
import org.videau.app.people.ClubService;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.Brand;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;

/** The club's logo and name, for a header, and its name for every page's title. */
@Component
public class ClubBrand implements Brand, VaadinServiceInitListener {
    private final ClubService club;

    ClubBrand(ClubService club) {
        this.club = club;
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource()
                .addUIInitListener(opened -> ComponentUtil.setData(opened.getUI(), Texts.Site.class, this::name));
    }

    /** A page that says that the database is down needs a name too. */
    @Override
    public String name() {
        try {
            return club.profile().shownName();
        } catch (DataAccessException down) {
            return "Videau";
        }
    }

    @Override
    public Topic changes() {
        return Topic.of(ClubChanged.class);
    }

    @Override
    public Element element() {
        Element brand = HtmlFragment.element("span", "brand");
        try {
            brand.appendElement("img").attr("src", club.logoAddress()).attr("alt", "");
        } catch (DataAccessException down) {
            return brand.text(name());
        }
        brand.appendElement("span").text(name());
        return brand;
    }

    /** The top of the home page. */
    public Element heading() {
        return new Element("div")
                .appendChild(new Element("h1").appendChild(element()))
                .appendChild(HtmlFragment.hint(about()));
    }

    public String about() {
        return club.profile().about();
    }
}
