package org.videau.app.platform.ui.plain;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.OpenPages;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** Where a visitor's screen goes when too many are open. It waits for a tap, or it would drive out another in its turn. */
@SpringComponent
record RestingPage() implements PlainPage {
    @Override
    public String routes() {
        return OpenPages.RESTING;
    }

    @Override
    public boolean hasAView() {
        return false;
    }

    @Override
    public Topic changes(PageAddress address) {
        return change -> false;
    }

    @Override
    public PageContent draw(PageAddress address) {
        return new PageContent(
                tr("page.crowded"),
                "",
                new Element("div")
                        .appendChild(HtmlFragment.heading(tr("page.crowded"), ""))
                        .appendChild(new Element("p").text(tr("page.crowdedHelp")))
                        .appendChild(HtmlFragment.element("button", "soft back")
                                .attr("type", "button")
                                .text(tr("page.resume"))));
    }
}
