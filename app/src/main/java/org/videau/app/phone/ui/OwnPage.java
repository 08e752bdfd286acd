package org.videau.app.phone.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.people.LinkHolder;
import org.videau.app.people.LinkService;
import org.videau.app.people.ui.PersonalSection;
import org.videau.app.phone.Agenda;
import org.videau.app.phone.AgendaService;
import org.videau.app.phone.SignUpService;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.room.RoomService;

/** What a person's own page shows, once their link is known to be good. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class OwnPage extends Div {

    private final transient OwnInvitations invitations;
    private final transient SignUpService signUps;
    private final transient AgendaService agendas;
    private final transient OwnMatches matches;
    private final transient OwnResults results;
    private final transient OwnStandings standings;
    private final transient OwnEvents coming;
    private final transient List<PersonalSection> sections;
    private final transient RoomService room;
    private final Div heading = new Div();
    private final Div cards = Blocks.stack();
    private final HtmlFragment asked = new HtmlFragment();
    private final HtmlFragment events = new HtmlFragment();
    private final HtmlFragment record = new HtmlFragment();
    private final Div calendar = new Div();
    private final Div foot = Blocks.stack();

    private Chime chime = new Chime();
    private String token = "";
    private String name = "";
    private transient List<Object> cardsShown = List.of();

    OwnPage(
            LinkService links,
            SignUpService signUps,
            AgendaService agendas,
            OwnMatches matches,
            OwnResults results,
            OwnStandings standings,
            OwnEvents coming,
            List<PersonalSection> sections,
            OwnInvitations invitations,
            RoomService room) {
        this.room = room;
        this.invitations = invitations;
        this.coming = coming;
        this.signUps = signUps;
        this.agendas = agendas;
        this.matches = matches;
        this.results = results;
        this.standings = standings;
        this.sections = sections;
        addClassName("stack");
        cards.getElement().setAttribute("aria-live", "polite");
        calendar.add(coming.calendar(() -> agendas.of(links.holder(token))));
        asked.onNamedAction(button -> invitations.act(token, button));
        events.onNamedAction(button -> coming.act(token, button));
    }

    void open(String link, LinkHolder me) {
        token = link;
        name = "";
        cardsShown = List.of();
        removeAll();
        chime = new Chime();
        add(heading, cards, chime, asked);
        matches.extras().forEach(extra -> add(extra.unfinished()));
        add(events, calendar);
        sections.forEach(section -> add(section.ahead(me)));
        add(record);
        sections.forEach(section -> add(section.afterwards(token, me)));
        add(foot);
        showFoot(me);
    }

    private void showFoot(LinkHolder me) {
        foot.removeAll();
        if (!me.isForEveryEvent()) {
            foot.add(Blocks.hint(tr("me.oneEventOnly")));
        } else if (RememberedLink.is(token)) {
            foot.add(
                    Blocks.hint(tr("me.keep")),
                    Buttons.quiet(
                            tr("me.forget"),
                            () -> FormDialog.ask(name, tr("me.forgetHelp"), tr("me.forget"), () -> {
                                RememberedLink.forget();
                                UI.getCurrent().getPage().setLocation("./");
                            })));
        } else {
            foot.add(Buttons.plain(tr("me.remember"), () -> {
                RememberedLink.set(token);
                UI.getCurrent().getPage().setLocation("me");
            }));
        }
    }

    void refresh(LinkHolder me) {
        Agenda agenda = agendas.of(me);
        if (!name.equals(agenda.player().name())) {
            name = agenda.player().name();
            heading.removeAll();
            heading.add(Blocks.heading(name));
        }
        showCards(agenda);
        chime.follow(agenda, room.current(), signUps::isOn);
        show(asked, invitations.of(me));
        show(events, coming.of(agenda));
        calendar.setVisible(!OwnEvents.dated(agenda).isEmpty());
        record.show(HtmlFragment.element("div", "stack")
                .appendChildren(Stream.of(standings.of(agenda), results.of(agenda, me.isForEveryEvent()))
                        .flatMap(Optional::stream)
                        .toList()));
    }

    private static void show(HtmlFragment place, Optional<Element> content) {
        place.setVisible(content.isPresent());
        content.ifPresent(place::show);
    }

    /** A tap on a button that has just been replaced is lost, and a room changes all the time. So cards stay while they read the same. */
    private void showCards(Agenda agenda) {
        List<OwnMatches.Shown> next = agenda.current().stream()
                .flatMap(entered -> matches.of(token, entered).stream())
                .sorted(comparing(OwnMatches.Shown::urgency))
                .toList();
        List<Object> keys = List.of(
                agenda.checkInAt(),
                matches.fixtures().sharing(token).isPresent(),
                agenda.coming().size() + agenda.awaited().size(),
                next.stream()
                        .map(shown ->
                                List.of(shown.key(), shown.card().getElement().getTextRecursively()))
                        .toList(),
                agenda.current().stream().map(entered -> entered.event().name()).toList());
        if (!keys.equals(cardsShown)) {
            cardsShown = keys;
            cards.removeAll();
            agenda.checkInAt()
                    .ifPresent(
                            event -> cards.add(Buttons.primary(tr("me.checkIn"), () -> signUps.checkIn(token, event))));
            next.forEach(shown -> cards.add(shown.card()));
            // Only one thing is to be done now.
            next.stream()
                    .skip(1)
                    .forEach(shown -> shown.card()
                            .setClassName(shown.card().getClassName().replace("spotlight", "card")));
            if (next.isEmpty() && agenda.coming().isEmpty() && agenda.awaited().isEmpty()) {
                cards.add(Blocks.empty(tr("me.nothingNow")));
            }
            if (next.stream().noneMatch(shown -> shown.card().hasClassName("fixtures"))) {
                matches.fixtures().sharing(token).ifPresent(cards::add);
            }
        }
    }
}
