package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.people.LinkHolder;
import org.videau.app.people.PlayerService;
import org.videau.app.people.ui.PersonalSection;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.AnalysedSide;
import org.videau.app.play.PerformanceService;
import org.videau.app.play.RatePrivacyChanged;
import org.videau.app.play.RatePrivacyService;
import org.videau.app.play.Viewer;
import org.videau.app.record.ui.CareerSection;
import org.videau.simulator.analysis.Performance;

/** A player's error rate over time: on their public page for those who may see it, and on their own with the choice to show it. */
@SpringComponent
record ErrorRateSection(
        PerformanceService performances,
        RatePrivacyService privacy,
        PlayerService players,
        CurrentViewer viewers,
        LiveUpdates live)
        implements CareerSection, PersonalSection {

    private static final int LISTED = 5;

    @Override
    public Component of(long player) {
        return following(viewers.get(), player, "", new Div());
    }

    @Override
    public List<Component> afterwards(String token, LinkHolder me) {
        Checkbox shown = new Checkbox(tr("rate.makePublic"), privacy.isPublic(me.player()));
        shown.addValueChangeListener(ticked -> {
            if (ticked.isFromClient()) {
                Notices.attempt(() -> privacy.setPublic(token, ticked.getValue()));
                shown.setValue(privacy.isPublic(me.player()));
            }
        });
        live.follow(shown, Topic.of(RatePrivacyChanged.class), () -> shown.setValue(privacy.isPublic(me.player())));
        Component rate = following(new Viewer(Actor.VISITOR, Optional.of(me)), me.player(), token, shown);
        // A page that is opened on someone else's phone does not lead to what is private.
        return !me.isForEveryEvent()
                ? List.of()
                : RememberedLink.is(token)
                        ? List.of(rate, Blocks.link(MyMatchesView.ROUTE, Icon.GRAPH_UP, tr("mine.title")))
                        : List.of(rate);
    }

    private Component following(Viewer viewer, long player, String key, Component below) {
        HtmlFragment card = new HtmlFragment();
        Div section = Blocks.stack(card, below);
        live.follow(section, PerformanceService.ANY_RATE, () -> {
            List<AnalysedSide> sides = performances.of(viewer, player);
            section.setVisible(!sides.isEmpty());
            card.show(sides.isEmpty() ? new Element("div") : draw(sides, key));
        });
        return section;
    }

    private Element draw(List<AnalysedSide> sides, String key) {
        Performance all = AnalysedSide.together(sides);
        Element card = new Card(tr("analysis.errorRate")).element().addClass("error-rate");
        card.child(0).appendElement("strong").addClass("tally").text(Figures.rate(all.errorRate()));
        card.appendChild(HtmlFragment.hint(tr("rate.over", sides.size(), all.decisions()) + " "
                + tr(privacy.isPublic(sides.get(0).player()) ? "rate.isPublic" : "rate.isPrivate")));
        card.appendChildren(RatePlot.of(sides.stream()
                .map(side -> new RatePlot.Point(side.match().day(), side.played()))
                .toList()));
        if (sides.size() > LISTED) {
            card.appendElement("strong").text(tr("rate.latest", LISTED));
        }
        card.appendElement("div")
                .appendChildren(IntStream.rangeClosed(1, Math.min(LISTED, sides.size()))
                        .mapToObj(back -> sides.get(sides.size() - back))
                        .map(side -> new ListRow(tr(
                                        "me.against",
                                        players.get(side.match().opponentOf(side.player()))
                                                .name()))
                                .link(ReplayView.route(side.source(), key))
                                .details(
                                        side.match().source().name(),
                                        Texts.shortDate(side.match().day()))
                                .end(
                                        new Element("strong").text(Figures.rate(side.errorRate())),
                                        Icon.CHEVRON_RIGHT.element())
                                .element())
                        .toList());
        return card.appendChild(HtmlFragment.hint(tr("analysis.unofficial")));
    }
}
