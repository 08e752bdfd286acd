package org.videau.app.record.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.event.TournamentSummary;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.Decimals;
import org.videau.rules.season.Earning;
import org.videau.rules.season.Factor;
import org.videau.rules.season.MatchScoring;
import org.videau.rules.season.PlaceScoring;
import org.videau.rules.season.PlaceTable;
import org.videau.rules.season.Scoring;
import org.videau.rules.season.SeasonLine;
import org.videau.rules.tournament.Flight;

/** A season's table, for its screen and for the published site. A line opens without any script. */
@SpringComponent
public record SeasonDrawing(SeasonService seasons) {
    private static final int EVENTS_SHOWN = 52;

    public Element of(Season season) {
        List<SeasonLine> lines = seasons.table(season);
        List<TournamentSummary> all = seasons.events(season);
        List<TournamentSummary> events = all.stream().limit(EVENTS_SHOWN).toList();
        DataTable table = new DataTable(
                season.name(), tr("standings.rank"), tr("field.name"), tr("standings.points"), tr("season.events"));
        events.forEach(event -> heading(event, table.heading()));
        for (SeasonLine line : lines) {
            Element opener = new Element("details");
            opener.appendElement("summary")
                    .attr("aria-label", tr("season.open", line.name(), number(line.points())))
                    .text(number(line.points()));
            Element row =
                    table.row(line.rank(), HtmlFragment.playerLink(line.person(), line.name()), opener, line.events());
            events.forEach(event -> row.appendElement("td").appendChild(points(line, event)));
            table.row(breakdown(line, all))
                    .addClass("breakdown")
                    .child(0)
                    .attr("colspan", String.valueOf(row.childrenSize()));
        }
        Element page = HtmlFragment.element("div", "stack")
                .appendChild(
                        lines.isEmpty()
                                ? HtmlFragment.empty(tr("season.noEvents"))
                                : table.element().addClass("season"));
        List<String> notes = new ArrayList<>();
        if (!lines.isEmpty()) {
            notes.add(tr("season.openHelp"));
        }
        if (all.size() > events.size()) {
            notes.add(tr("season.latestEvents", events.size(), all.size()));
        }
        notes.addAll(describe(season));
        PlaceTable places = season.scoring().forPlaces().table();
        all.stream()
                .filter(event -> places.misses(season.scoring().rebuysInField() ? event.entries() : event.field()))
                .forEach(event -> notes.add(tr("season.noRow", event.name(), Texts.shortDate(event.date()))));
        page.appendChild(HtmlFragment.hint(String.join(" ", notes)));
        return places.rows().isEmpty() ? page : page.appendChild(placeTable(places));
    }

    private void heading(TournamentSummary event, Element cell) {
        cell.appendChild(HtmlFragment.link("tournaments/" + event.id(), event.name()))
                .appendChild(HtmlFragment.hint(
                        DateTimeFormatter.ofPattern("d MMM", Texts.locale()).format(event.date())));
        BigDecimal weight = seasons.weight(event.id());
        if (weight.compareTo(BigDecimal.ONE) != 0) {
            cell.appendChild(HtmlFragment.hint("× " + number(weight)));
        }
    }

    private static Element points(SeasonLine line, TournamentSummary event) {
        Earning earning = line.earned().get(event.id().value());
        return new Element(line.counted().contains(event.id().value()) ? "span" : "s")
                .text(earning == null ? "" : number(earning.points()));
    }

    /** The style sheet shows it while the line above is open. */
    private static Element breakdown(SeasonLine line, List<TournamentSummary> events) {
        Element list = new Element("ul");
        for (TournamentSummary event : events) {
            Earning earning = line.earned().get(event.id().value());
            if (earning != null) {
                list.appendElement("li")
                        .appendChild(new Element("div").text(event.name() + " · " + Texts.shortDate(event.date())))
                        .appendChild(points(line, event))
                        .appendChild(HtmlFragment.hint(earning.explained(Texts.locale())
                                + (line.counted().contains(event.id().value())
                                        ? ""
                                        : " · " + tr("season.notCounted"))));
            }
        }
        return list;
    }

    private static Element placeTable(PlaceTable places) {
        DataTable table =
                new DataTable(tr("season.table"), tr("season.entrants"), tr("season.flight"), tr("season.places"));
        places.rows()
                .forEach(row -> table.row(
                        row.sizes(),
                        row.flight() == null
                                ? tr("season.wholeEvent")
                                : tr(row.flight().label()),
                        Decimals.write(row.points(), Texts.locale())));
        return HtmlFragment.element("details", "place-table")
                .appendChild(new Element("summary").text(tr("season.table")))
                .appendChild(table.element());
    }

    /** A sentence for each rule that the club uses. */
    private static List<String> describe(Season season) {
        Scoring scoring = season.scoring();
        PlaceScoring places = scoring.forPlaces();
        MatchScoring matches = scoring.forMatches();
        List<String> rules = new ArrayList<>(
                List.of(tr("season.rule", Texts.date(season.firstDay()), Texts.date(season.lastDay()))));
        say(
                rules,
                !scoring.places().isEmpty(),
                tr("season.placesShort"),
                Decimals.write(scoring.places(), Texts.locale()));
        say(
                rules,
                places.times() != Factor.NONE,
                tr("season.placesTimes"),
                tr(places.times().label()));
        say(
                rules,
                places.tied() != PlaceScoring.Tied.BEST,
                tr("season.tied"),
                tr(places.tied().label()));
        say(rules, scoring.perWin().signum() > 0, tr("season.perWin"), number(scoring.perWin()));
        // Groups and a Swiss share one value.
        matches.perWinIn().forEach((flight, value) -> {
            if (flight != Flight.SWISS) {
                say(rules, true, tr("season.winIn." + flight), number(value));
            }
        });
        say(rules, matches.perLoss().signum() > 0, tr("season.perLoss"), number(matches.perLoss()));
        say(
                rules,
                matches.times() != Factor.NONE,
                tr("season.matchesTimes"),
                tr(matches.times().label()));
        say(
                rules,
                matches.unplayed() != MatchScoring.Unplayed.FORFEITS,
                tr("season.unplayed"),
                tr(matches.unplayed().label()));
        say(rules, scoring.perEvent().signum() > 0, tr("season.perEvent"), number(scoring.perEvent()));
        Optional.ofNullable(scoring.decimals())
                .ifPresent(count -> say(rules, true, tr("season.rounding"), tr("season.decimals", count)));
        if (places.bestOnly()) {
            rules.add(tr("season.bestOnly") + ".");
        }
        if (scoring.rebuysInField()) {
            rules.add(tr("season.rebuys") + ".");
        }
        rules.add(tr("season.counted", scoring.bestEvents()));
        return rules;
    }

    private static void say(List<String> rules, boolean used, String rule, String value) {
        if (used) {
            rules.add(tr("season.says", rule, value));
        }
    }

    private static String number(BigDecimal number) {
        return Decimals.write(number, Texts.locale());
    }
}
