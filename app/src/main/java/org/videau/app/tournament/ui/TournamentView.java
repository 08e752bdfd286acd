package org.videau.app.tournament.ui;

import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Stage;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.Arrays;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.component.html.Div;
import java.util.EnumMap;
import org.videau.app.tournament.Event;
import org.videau.app.shell.Frame;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import java.util.List;
import org.videau.app.shell.Live;
import java.util.Map;
import org.videau.app.shell.NotFoundView;
import org.videau.app.access.ProblemException;
import com.vaadin.flow.shared.Registration;
import org.videau.app.access.Right;
import com.vaadin.flow.router.Route;
import java.util.Set;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import org.videau.app.shell.Texts;
import com.vaadin.flow.component.UI;
import org.videau.app.shell.Visitor;

/** A tournament's page: the same for everyone, with actions for those who have the right. */
@Route(value = "tournaments", layout = Frame.class)
@AnonymousAllowed
public final class TournamentView extends Div implements HasUrlParameter<Long>, HasDynamicTitle {
    private final transient Services services;
    private final transient Live live;
    private final Div head = new Div();
    private final Tabs tabs = new Tabs();
    private final Div body = new Div();
    private final Map<Section, Panel> panels = new EnumMap<>(Section.class);
    private List<Section> sections = List.of();
    private Registration following = () -> {};
    private long id;
    private String title = "";

    private enum Section {
        BRACKET, GROUPS, ROUNDS, STANDINGS, PLAYERS,
        HISTORY
    }

    TournamentView(Services services, Live live) {
        this.services = services;
        this.live = live;
        tabs.addSelectedChangeListener(chosen -> {
            if (chosen.isFromClient()) {
                refresh();
            }
        });
        add(head, tabs, body);
    }

    @Override
    public void setParameter(BeforeEvent navigation, Long parameter) {
        NotFoundView.unlessFound(navigation, () -> {
            id = parameter;
            title = services.tournaments().get(id).name();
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
        head.removeAll();
        head.add(new Headline(services, event));
        showTabs(sectionsOf(event));
        Panel panel = panels.computeIfAbsent(sections.get(tabs.getSelectedIndex()), this::panel);
        if (panel.component().getParent().isEmpty()) {
            body.removeAll();
            body.add(panel.component());
        }
        panel.show(event);
    }

    private static List<Section> sectionsOf(Event event) {
        return Arrays.stream(Section.values())
                .filter(section -> switch (section) {
                    case BRACKET -> event.tournament().rounds(Flight.MAIN) > 0;
case GROUPS -> event.tournament().rounds(Flight.GROUP) > 0;
case ROUNDS -> event.tournament().isDrawn() && !(event.tournament().settings().firstStage() instanceof Stage.Bracket);
case STANDINGS -> event.tournament().isDrawn();
                    case PLAYERS -> true;
                    case HISTORY -> Visitor.may(Right.SCORE);
                })
                .toList();
    }

    private void showTabs(List<Section> next) {
        if (!next.equals(sections)) {
            sections = next;
            tabs.removeAll();
            sections.forEach(section -> tabs.add(new Tab(tr("section." + section))));
            tabs.setSelectedIndex(0);
        }
    }

    private Panel panel(Section section) {
        return switch (section) {
            case BRACKET -> new BracketPanel(services);
            case GROUPS -> new CardsPanel(services, Crosstables::of);
case ROUNDS -> new CardsPanel(services, RoundList::of);
case STANDINGS -> new StandingsPanel();
            case PLAYERS -> new EntriesPanel(services, id);
            case HISTORY -> new HistoryPanel(services);
        };
    }

    @Override
    public String getPageTitle() {
        return Texts.title(title);
    }
}
