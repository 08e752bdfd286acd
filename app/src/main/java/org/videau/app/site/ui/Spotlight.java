package org.videau.app.site.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.event.Festival;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.BracketDrawing;
import org.videau.app.event.ui.Labels;
import org.videau.app.event.ui.TournamentRow;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.programme.ui.FestivalRow;
import org.videau.app.room.RoomForecast;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Tournament;

/** The event of the moment, with the one thing that this visitor most likely wants to do about it. */
final class Spotlight {
    private Spotlight() {}

    static Element of(StoredTournament event, boolean inRoom, Actor viewer, RoomForecast forecast, Clock clock) {
        Tournament tournament = event.tournament();
        Element panel = HtmlFragment.element("section", "spotlight").appendChild(TournamentRow.status(event));
        panel.appendElement("h2").text(event.name());
        List<String> facts = new ArrayList<>(
                List.of(Labels.field(event), tr(Format.of(tournament.settings()).label())));
        BracketDrawing.busiestRound(tournament.ready()).ifPresent(round -> facts.add(Labels.brief(tournament, round)));
        boolean atTheDesk = inRoom && tournament.isDrawn() && viewer.may(Right.SCORE);
        if (atTheDesk) {
            forecast.finishOf(event).ifPresent(finish -> facts.add(tr("desk.finish", Texts.moment(finish, clock))));
        }
        panel.appendElement("p").text(String.join(" · ", facts));
        Element actions = panel.appendElement("div").addClass("row");
        if (atTheDesk) {
            actions.appendChild(HtmlFragment.link("desk", tr("home.openTheDesk")));
        }
        actions.appendChild(HtmlFragment.link(
                "tournaments/" + event.id(),
                tr(
                        tournament.isDrawn()
                                ? "home.follow"
                                : viewer.may(Right.ORGANISE) ? "home.enterPlayers" : "home.seeEntries")));
        if (inRoom && viewer.may(Right.SCORE)) {
            actions.appendChild(HtmlFragment.link("wall", tr("wall.title")).prependChild(Icon.DISPLAY.element()));
        }
        return panel;
    }

    static Element of(Festival festival, Actor viewer) {
        Element panel =
                HtmlFragment.element("section", "spotlight").appendChild(Tags.notable(tr("tournament.status.RUNNING")));
        panel.appendElement("h2").text(festival.name());
        panel.appendElement("p").text(FestivalRow.whereAndWhen(festival));
        Element actions = panel.appendElement("div").addClass("row");
        if (viewer.may(Right.SCORE)) {
            actions.appendChild(HtmlFragment.link("desk", tr("home.openTheDesk")));
        }
        return panel.appendChild(actions.appendChild(HtmlFragment.link(festival.route(), tr("festival.programme"))));
    }
}
