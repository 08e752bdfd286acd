package org.videau.app.event.ui;

import static java.util.Objects.requireNonNull;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.AboutTournament;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.NotFoundView;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.platform.ui.plain.PageAddress;

/** A tournament's page for the staff, and for a visitor who has something to do there. Other visitors get {@link TournamentPage}. */
@Route(value = "tournaments", layout = MainLayout.class)
@AnonymousAllowed
public final class TournamentView extends Div implements HasUrlParameter<Long>, HasDynamicTitle {
    private final transient TournamentPage page;
    private final transient LiveUpdates live;

    private final Div head = new Div();
    private final Tabs tabBar = new Tabs();
    private final Div toolbar = Blocks.of("row toolbar");
    private final TextField search = Fields.search(tr("player.find"), typed -> find());
    private final Div body = Blocks.of("tab");

    private HtmlFragment drawing = new HtmlFragment();
    private transient List<TournamentTab> offered = List.of();
    private transient List<Object> opened = List.of();
    private transient @Nullable StoredTournament shown;
    private Registration following = () -> {};
    private EventId id = EventId.NONE;

    /** By the tab in view. The writer's thread reads it. */
    private transient volatile Topic followed = change -> false;

    TournamentView(TournamentPage page, LiveUpdates live) {
        this.page = page;
        this.live = live;
        tabBar.addSelectedChangeListener(chosen -> {
            if (chosen.isFromClient()) {
                refresh();
                getElement()
                        .executeJs(
                                "history.replaceState(history.state, '', $0)",
                                tabBar.getSelectedIndex() == 0
                                        ? route()
                                        : route() + "?" + PageAddress.PART + "=" + tab().name());
            }
        });

        addClassName("event-page");
        setClassName("reload-on-wake", !CurrentUser.may(Right.SCORE));
        add(head, tabBar, toolbar, body);
    }

    @Override
    public void setParameter(BeforeEvent navigation, Long parameter) {
        id = new EventId(parameter);
        following.remove();
        NotFoundView.unlessFound(navigation, () -> {
            shown = page.tournaments().get(id);
            if (!page.needsTheView(id, RememberedLink.get().isPresent()) && !Offer.isAskedBy(navigation)) {
                navigation.forwardToUrl(route());
                return;
            }
            head.removeAll();
            following =
                    live.follow(this, AboutTournament.topic(id).or(change -> followed.includes(change)), this::refresh);
            navigation
                    .getLocation()
                    .getQueryParameters()
                    .getSingleParameter(PageAddress.PART)
                    .ifPresent(this::turnTo);
            Offer.takeUp(navigation, page.headline().offers(shown()));
        });
    }

    private void turnTo(String name) {
        offered.stream().filter(tab -> tab.name().equals(name)).findFirst().ifPresent(tab -> {
            tabBar.setSelectedIndex(offered.indexOf(tab));
            refresh();
        });
    }

    private void refresh() {
        boolean wasDrawn = shown().tournament().isDrawn();
        try {
            shown = page.tournaments().get(id);
        } catch (ProblemException deleted) {
            UI.getCurrent().navigate(TournamentsView.class);
            return;
        }
        StoredTournament event = shown();
        showHeadline(page.headline().of(event));
        tabBar.setVisible(!event.tournament().isDrawn() || CurrentUser.may(Right.SCORE));
        if (!tabBar.isVisible()) {
            leadToThePlainPage(!wasDrawn);
            return;
        }
        setClassName("wide", BracketDrawing.isWide(event));
        showTabs(page.tabs().stream().filter(tab -> tab.appliesTo(event)).toList());
        followed = tab().otherChanges();
        openTab(List.of(tab(), id, event.details().entryKind()));
        Notices.attempt(() -> drawing.show(tab().draw(event, search.getValue())));
    }

    /** Vaadin would keep a copy of the bracket for each visitor. */
    private void leadToThePlainPage(boolean justDrawn) {
        opened = List.of();
        body.removeAll();
        body.add(new HtmlFragment(HtmlFragment.element("p", "row")
                .appendChild(HtmlFragment.link(route(), tr("tournament.backToIt"))
                        .attr("class", "button way-back")
                        .prependChild(Icon.CHEVRON_LEFT.element()))));
        if (justDrawn) {
            getElement().executeJs("document.querySelector('vaadin-dialog-overlay') || location.reload()");
        }
    }

    /** A visitor's is left in place while it reads the same. The staff's buttons act on the state that they were made for. */
    private void showHeadline(Div next) {
        if (CurrentUser.may(Right.SCORE)
                || !next.getElement()
                        .getTextRecursively()
                        .equals(head.getElement().getTextRecursively())) {
            head.removeAll();
            head.add(next);
        }
    }

    /** A new first tab, such as the bracket after the draw, is worth showing. Otherwise the visitor stays where they are. */
    private void showTabs(List<TournamentTab> next) {
        if (!next.equals(offered)) {
            int stay = !offered.isEmpty() && offered.get(0).equals(next.get(0))
                    ? next.indexOf(offered.get(tabBar.getSelectedIndex()))
                    : 0;
            offered = next;
            tabBar.removeAll();
            offered.forEach(tab -> tabBar.add(new Tab(tab.title())));
            tabBar.setSelectedIndex(Math.max(0, stay));
        }
    }

    /** Each tab has a fragment of its own, so that a late tap on another's button is dropped. */
    private void openTab(List<Object> next) {
        if (!next.equals(opened)) {
            opened = next;
            TournamentTab tab = tab();
            drawing = new HtmlFragment().onNamedAction(button -> tab.act(shown(), button));
            body.removeAll();
            body.add(drawing);
            toolbar.removeAll();
            search.clear();
            if (tab().isSearched()) {
                toolbar.add(search);
            }
            toolbar.add(tab().tools(this::shown));
        }
    }

    private void find() {
        refresh();
        getElement().executeJs("requestAnimationFrame(videau.scrollToFound)");
    }

    private TournamentTab tab() {
        return offered.get(tabBar.getSelectedIndex());
    }

    private StoredTournament shown() {
        return requireNonNull(shown);
    }

    private String route() {
        return "tournaments/" + id;
    }

    @Override
    public String getPageTitle() {
        return Texts.title(shown().name());
    }
}
