package org.videau.app.phone.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.videau.app.event.AboutTournament;
import org.videau.app.event.Festival;
import org.videau.app.event.FestivalId;
import org.videau.app.event.FestivalService;
import org.videau.app.phone.CalendarFiles;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.TimePassed;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.app.platform.ui.plain.PageAddress;
import org.videau.app.platform.ui.plain.PageContent;
import org.videau.app.platform.ui.plain.PlainPage;
import org.videau.app.programme.ui.FestivalDrawing;

/** A festival as visitors read it: where, when, what it costs, and the way to register. */
@Controller
record FestivalPage(FestivalService festivals, FestivalDrawing drawing, SignUpButtons signUp, CalendarFiles calendars)
        implements PlainPage {
    static final Topic SHOWN = Topic.of(AboutTournament.class);

    @Override
    public String routes() {
        return "festivals" + ID;
    }

    @Override
    public Topic changes(PageAddress address) {
        return SHOWN.or(Topic.of(TimePassed.class));
    }

    @Override
    public PageContent draw(PageAddress address) {
        Festival festival = festivals.get(new FestivalId(address.id().orElseThrow()));
        Element[] calls = offers(festival).stream()
                .map(offer -> offer.linkFrom(address.route()))
                .toArray(Element[]::new);
        String facts = drawing.facts(festival);
        return new PageContent(
                festival.name(),
                facts,
                HtmlFragment.element("div", "festival")
                        .appendChild(HtmlFragment.heading(festival.name(), facts, calls))
                        .appendChild(HtmlFragment.element("div", "row links toolbar")
                                .appendChildren(calendarLink(festival).stream().toList()))
                        .appendChild(drawing.of(festival, false)));
    }

    List<Offer> offers(Festival festival) {
        return signUp.of(festivals.eventsOf(festival.id()));
    }

    Optional<Element> calendarLink(Festival festival) {
        return festivals.eventsOf(festival.id()).isEmpty()
                ? Optional.empty()
                : Optional.of(Downloads.plainLink("files/festival-" + festival.id() + ".ics", tr("arrange.calendar")));
    }

    @GetMapping("/files/festival-{id:\\d{1,18}}.ics")
    ResponseEntity<byte[]> calendar(@PathVariable long id) {
        return festivals.all().stream()
                .filter(festival -> festival.id().value() == id)
                .findFirst()
                .map(festival -> Downloads.answer(
                        festival.name() + ".ics", CalendarFiles.TYPE, calendars.of(festivals.eventsOf(festival.id()))))
                .orElseGet(() -> ResponseEntity.notFound().build());
    }
}
