package org.videau.app.platform.ui.plain;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.Assets;
import org.videau.app.platform.ui.Failures;
import org.videau.app.platform.ui.Frame;
import org.videau.app.platform.ui.Navigation;
import org.videau.app.platform.ui.Views;
import org.videau.app.platform.ui.kit.Documents;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;

/** Draws a plain page as a visitor sees it, and puts the document around it. One answer holds all that the first paint needs. */
@SpringComponent
class PlainFrame {
    private static final Logger LOG = LoggerFactory.getLogger(PlainFrame.class);
    private static final String CONTENT = Secrets.token();

    private final String styles = Assets.styles(
            "theme", "frame", "kit", "pages", "tournament", "room", "festival", "league", "wall", "plain");

    /** Someone who is signed out in the middle of a line lands here, and must hear that it was not saved. */
    private final String firstScript =
            Assets.text("org/videau/app/page.js") + Assets.text("org/videau/app/unanswered.js");

    private final String lastScript = Assets.text("org/videau/app/live.js");
    private final String policy =
            "default-src 'self'; script-src %s %s; style-src 'unsafe-inline'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
                    .formatted(hashOf(firstScript), hashOf(lastScript));

    private final String build = Secrets.hash(styles + policy).substring(0, 8);

    private final Frame frame;

    private final Views views;

    PlainFrame(Frame frame, Views views) {
        this.frame = frame;

        this.views = views;
    }

    String policy() {
        return policy;
    }

    /** Whoever's request it is drawn for, it holds only what anyone may see. */
    Snapshot draw(PlainPage kind, PageAddress address, Optional<Snapshot> before) {
        SecurityContext asker = SecurityContextHolder.getContext();

        try {
            SecurityContextHolder.clearContext();
            return Texts.in(address.language(), () -> drawOrExplain(kind, address, before));
        } finally {

            SecurityContextHolder.setContext(asker);
        }
    }

    private Snapshot drawOrExplain(PlainPage kind, PageAddress address, Optional<Snapshot> before) {
        try {
            PageContent content = kind.draw(address);
            Element body = kind.fillsTheScreen()
                    ? content.body()
                    : new Element("div")
                            .appendChild(frame.banners().attr("aria-live", "polite"))
                            .appendChild(content.body());
            return new Snapshot(HttpStatus.OK, new PageContent(titled(content.title()), content.state(), body), before);
        } catch (RuntimeException failure) {
            if (failure instanceof ProblemException problem && problem.kind() == ProblemException.Kind.NOT_FOUND) {
                return new Snapshot(
                        HttpStatus.NOT_FOUND, apology(tr("page.notFound"), tr("page.notFoundHelp")), before);
            }
            LOG.error("A page could not be drawn", failure);
            return new Snapshot(
                    HttpStatus.INTERNAL_SERVER_ERROR, apology(tr("page.failed"), Failures.explain(failure)), before);
        }
    }

    private PageContent apology(String title, String cause) {
        return new PageContent(
                titled(title),
                cause,
                new Element("div")
                        .appendChild(HtmlFragment.heading(title, ""))
                        .appendChild(new Element("p").text(cause))
                        .appendChild(HtmlFragment.link("./", tr("nav.home"))));
    }

    private String titled(String page) {
        return Texts.title(page, frame.club().name());
    }

    String document(PlainPage kind, PageAddress address, Snapshot snapshot, String contextPath, boolean remembered) {
        return Texts.in(address.language(), () -> {
            Document page = head(snapshot);
            page.expectFirst("base").attr("href", contextPath + "/");
            Element main = new Element("main")
                    .attr("data-snapshot", snapshot.id)
                    .attr("data-build", build)
                    .text(CONTENT);
            if (!address.search().isEmpty()) {
                main.addClass("with-search");
            }
            page.body()
                    .addClass(remembered ? "plain remembered" : "plain")
                    .appendChild(kind.fillsTheScreen() ? main.addClass("whole") : framed(main, address, remembered))
                    .appendElement("script")
                    .appendChild(new DataNode(lastScript));
            return page.html().replace(CONTENT, String.join(Snapshot.CUT, snapshot.parts));
        });
    }

    private Document head(Snapshot snapshot) {
        Document page = Documents.of(snapshot.title, """
                <base><link rel="icon" href="images/videau.svg"><meta property="og:type" content="website">
                """);
        page.expectFirst("html").attr("data-offline", tr("page.offlineSince", "{time}"));
        Element head = page.head();
        head.appendElement("meta").attr("property", "og:title").attr("content", snapshot.title);
        head.appendElement("meta")
                .attr("property", "og:description")
                .attr("name", "description")
                .attr("content", snapshot.state);
        head.appendElement("style").appendChild(new DataNode(styles));
        head.appendElement("script").appendChild(new DataNode(firstScript));
        return page;
    }

    private Element framed(Element main, PageAddress address, boolean remembered) {
        Navigation navigation = frame.navigation(views.visitorsMenu(), address.route(), remembered);
        return HtmlFragment.element("div", "frame")
                .appendChild(HtmlFragment.element("header", "side-bar")
                        .appendChild(frame.brand())
                        .appendChild(navigation.side())
                        .appendChild(frame.tools()))
                .appendChild(main)
                .appendChild(navigation.bottom());
    }

    private static String hashOf(String script) {
        return "'sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Secrets.hash(script))) + "'";
    }
}
