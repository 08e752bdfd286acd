package org.videau.app.tournament.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.shell.Frame;
import org.videau.app.shell.Live;
import org.videau.app.shell.NotFoundView;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;

/** A tournament's page: the same for everyone, with actions for those who have the right. */
@Route(value = "tournaments", layout = Frame.class)
@AnonymousAllowed
public final class TournamentView extends Div implements HasUrlParameter<Long>, HasDynamicTitle {
    private final transient Services services;
    private final transient Live live;
    private final Div head = new Div();
    private final Tabs tabs = new Tabs();
    private final Div body = new Div();
    private final List<Panel> panels = new ArrayList<>();
    private List<Panel> offered = List.of();
    private Registration following = () -> {};
    private long id;
    private String title = "";

    TournamentView(Services services, Live live) {
        this.services = services;
        this.live = live;
        tabs.addSelectedChangeListener(chosen -> {
            if (chosen.isFromClient()) {
                refresh();
            }
        });
        setClassName("reload-on-wake", !Visitor.may(Right.SCORE));
        add(head, tabs, body);
    }

    @Override
    public void setParameter(BeforeEvent navigation, Long parameter) {
        NotFoundView.unlessFound(navigation, () -> {
            id = parameter;
            title = services.tournaments().get(id).name();
            head.removeAll();
            panels.clear();
            List<Panel> added = services.extensions().stream()
                    .flatMap(extension -> extension.panel(services).stream())
                    .toList();
            panels.addAll(
                    List.of(new BracketPanel(services), CardsPanel.groups(services), CardsPanel.rounds(services)));
            added.stream().filter(Panel::isUrgent).forEach(panels::add);
            panels.addAll(List.of(new StandingsPanel(), new EntriesPanel(services, id)));
            added.stream().filter(panel -> !panel.isUrgent()).forEach(panels::add);
            panels.add(new HistoryPanel(services));
            following.remove();
            following = live.follow(this, Set.of(Event.topic(id)), this::refresh);
        });
    }

    private void refresh() {
        Event event;
        try {
            event = services.tournaments().get(id);
        } catch (ProblemException deleted) {
            UI.getCurrent().navigate(TournamentsView.class);
            return;
        }
        showHeadline(new Headline(services, event));
        showTabs(panels.stream().filter(panel -> panel.appliesTo(event)).toList());
        Panel panel = offered.get(tabs.getSelectedIndex());
        if (panel.component().getParent().isEmpty()) {
            body.removeAll();
            body.add(panel.component());
        }
        Notices.attempt(() -> panel.show(event));
    }

    /** A spectator's is left in place while it reads the same. The staff's buttons act on the state that they were made for. */
    private void showHeadline(Headline next) {
        if (Visitor.may(Right.SCORE)
                || !next.getElement()
                        .getTextRecursively()
                        .equals(head.getElement().getTextRecursively())) {
            head.removeAll();
            head.add(next);
        }
    }

    /** A new first tab, such as the bracket after the draw, is worth showing. Otherwise the visitor stays where they are. */
    private void showTabs(List<Panel> next) {
        if (!next.equals(offered)) {
            int stay = !offered.isEmpty() && offered.get(0).equals(next.get(0))
                    ? next.indexOf(offered.get(tabs.getSelectedIndex()))
                    : 0;
            offered = next;
            tabs.removeAll();
            offered.forEach(panel -> tabs.add(new Tab(panel.title())));
            tabs.setSelectedIndex(Math.max(0, stay));
        }
    }

    @Override
    public String getPageTitle() {
        return Texts.title(title);
    }
}
