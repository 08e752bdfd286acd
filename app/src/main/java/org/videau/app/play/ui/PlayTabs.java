package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.RouterLink;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** The heading of Play, and the way between its two tabs. */
final class PlayTabs {
    private PlayTabs() {}

    static Component at(String route) {
        Element tabs = HtmlFragment.element("nav", "page-tabs").attr("aria-label", tr("nav.play"));
        tabs.appendChild(HtmlFragment.link("play", tr("study.games"))
                .attr("aria-current", route.equals("play") ? "page" : "false"));
        tabs.appendChild(HtmlFragment.link(StudyView.ROUTE, tr("study.title"))
                .attr("aria-current", route.equals("play") ? "false" : "page"));
        return new Div(
                Blocks.heading(
                        tr("nav.play"),
                        new RouterLink(tr("lesson.title"), RulesView.class),
                        new RouterLink(tr("dice.title"), DiceView.class)),
                new HtmlFragment(tabs));
    }
}
