package org.videau.app.play.ui;

import static java.util.Comparator.comparing;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.people.LinksRevoked;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Card;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.AnalysedSide;
import org.videau.app.play.AnalysisProgressed;
import org.videau.app.play.Asker;
import org.videau.app.play.PerformanceService;
import org.videau.app.play.Viewer;
import org.videau.app.play.study.KeptMatch;
import org.videau.app.play.study.KeptMatchService;
import org.videau.rules.board.Side;
import org.videau.simulator.analysis.Performance;

/** A player's club matches, friendly games and files, with their error rates over time. */
@Route(value = MyMatchesView.ROUTE, layout = MainLayout.class)
@AnonymousAllowed
public final class MyMatchesView extends Div implements HasDynamicTitle {
    static final String ROUTE = "play/mine";
    private static final int LISTED_AT_ONCE = 400;
    private static final String OLDER = "older";

    private final transient KeptMatchService kept;
    private final transient PerformanceService performances;
    private final transient PlayerService players;
    private final transient Clock clock;
    private final transient Viewer viewer;
    private final transient Asker asker;

    private final HtmlFragment content = new HtmlFragment().onNamedAction(this::press);
    private int listed = LISTED_AT_ONCE;

    /** Anyone's may then matter, since its end frees a place in the queue. */
    private volatile boolean awaitsAnalysis;

    /** {@code own} is empty for a club's match, which is not the player's to change. */
    private record Line(
            LocalDate day,
            String title,
            String detail,
            String route,
            String side,
            Optional<Performance> played,
            Optional<KeptMatch> own) {}

    MyMatchesView(
            KeptMatchService kept,
            PerformanceService performances,
            PlayerService players,
            CurrentViewer viewers,
            Clock clock,
            LiveUpdates live) {
        this.kept = kept;
        this.performances = performances;
        this.players = players;
        this.clock = clock;
        this.viewer = viewers.get();
        this.asker = CurrentViewer.asAsker(viewer);
        add(Blocks.heading(tr("mine.title"), new Anchor(StudyView.ROUTE, tr("study.title"))));
        if (viewer.player().isEmpty()) {
            add(Blocks.empty(tr("mine.noLink")));
            return;
        }
        String address = Addresses.ofVisitor();

        MatchFiles files = new MatchFiles(tr("mine.add"), (file, replay) -> {
            String id = kept.keep(token(), replay, address);
            refresh();
            return "replay/mine/" + id;
        });
        add(Blocks.stack(files, content, Blocks.hint(tr("mine.addHelp", KeptMatchService.MOST_FILES_FOR_A_PLAYER))));

        live.follow(
                this,
                Topic.of(AnalysisProgressed.class, analysis -> analysis.ended() && awaitsAnalysis)
                        .or(PerformanceService.ANY_RATE)
                        .or(Topic.of(LinksRevoked.class)),
                this::refresh);
    }

    private void refresh() {
        Notices.refusalOf(() -> {
                    // One may end while this is being worked out.
                    awaitsAnalysis = true;
                    awaitsAnalysis = kept.catchUp(token(), asker, Narration::name);
                    show();
                })
                .ifPresent(reason -> content.show(HtmlFragment.empty(reason)));
    }

    private void show() {
        List<Line> all = Stream.concat(
                        kept.of(token()).stream().map(this::line),
                        performances.of(viewer, viewer.player().orElseThrow()).stream()
                                .map(this::line))
                .sorted(comparing(Line::day).reversed())
                .toList();
        List<Line> lines = all.stream().limit(listed).toList();
        List<Line> oldestFirst = new ArrayList<>(
                all.stream().filter(line -> line.played().isPresent()).toList());
        Collections.reverse(oldestFirst);
        Element page = HtmlFragment.element("div", "stack");
        if (!oldestFirst.isEmpty()) {
            page.appendElement("div")
                    .addClass("columns-2")
                    .appendChild(trend("mine.checkers", oldestFirst, Performance::checkersAlone))
                    .appendChild(trend("mine.cube", oldestFirst, Performance::cubeAlone));
        }
        page.appendChild(
                lines.isEmpty()
                        ? HtmlFragment.empty(tr("mine.none"))
                        : new Card(tr("mine.count", all.size()))
                                .rows(lines.stream().map(this::row).toList())
                                .element()
                                .addClass("mine"));
        if (all.size() > listed) {
            page.appendChild(HtmlFragment.button(OLDER, "link").text(tr("mine.older")));
        }
        content.show(page);
    }

    private Line line(KeptMatch match) {
        return new Line(
                LocalDate.ofInstant(match.keptAt(), clock.getZone()),
                nameOf(match, Side.WHITE) + " " + match.score() + " " + nameOf(match, Side.RED),
                match.own().map(side -> tr("mine.as", nameOf(match, side))).orElse(""),
                "replay/mine/" + match.id(),
                match.own().map(Side::name).orElse(""),
                match.played(),
                Optional.of(match));
    }

    private Line line(AnalysedSide side) {
        return new Line(
                side.match().day(),
                tr(
                        "me.against",
                        players.get(side.match().opponentOf(side.player())).name()),
                side.match().source().name(),
                ReplayView.route(side.source(), ""),
                side.match().winner() == side.player() ? "winner" : "loser",
                Optional.of(side.played()),
                Optional.empty());
    }

    private static Element trend(String title, List<Line> lines, UnaryOperator<Performance> part) {
        List<RatePlot.Point> points = lines.stream()
                .map(line ->
                        new RatePlot.Point(line.day(), part.apply(line.played().orElseThrow())))
                .filter(point -> point.played().decisions() > 0)
                .toList();
        Performance all = points.stream().map(RatePlot.Point::played).reduce(Performance.NONE, Performance::plus);
        Element card = new Card(tr(title)).element().addClass("error-rate");
        card.child(0).appendElement("strong").addClass("tally").text(rate(all));
        return card.appendChild(HtmlFragment.hint(tr("rate.over", points.size(), all.decisions())))
                .appendChildren(RatePlot.of(points));
    }

    private Element row(Line line) {
        Element row = new ListRow(line.title())
                .linkTitle(line.route())
                .day(line.day(), LocalDate.now(clock).getYear())
                .details(Stream.of(
                                line.detail(),
                                line.played()
                                        .map(played -> tr(
                                                "mine.rates", rate(played.checkersAlone()), rate(played.cubeAlone())))
                                        .orElse(line.detail().isEmpty() ? "" : tr("analysis.running")))
                        .filter(words -> !words.isEmpty())
                        .toArray(String[]::new))
                .element();
        Element actions = row.expectFirst(".body").appendElement("div").addClass("row");
        if (!line.side().isEmpty()) {
            actions.appendChild(HtmlFragment.link(
                    line.route() + "?" + MatchReview.BLUNDERS + "=" + line.side(), tr("mine.blunders")));
        }
        line.own()
                .ifPresent(match -> actions.appendChild(HtmlFragment.button(match.id(), "link")
                        .text(tr(match.own().isEmpty() ? "mine.who" : "mine.manage"))));
        return HtmlFragment.piece(row);
    }

    private void press(String action) {
        if (action.equals(OLDER)) {
            listed += LISTED_AT_ONCE;
            show();
        } else {
            manage(action);
        }
    }

    private void manage(String id) {
        KeptMatch match = kept.own(token(), id);
        FormDialog dialog = new FormDialog(line(match).title());
        Stream.of(Side.values())
                .forEach(side -> dialog.add(dialog.choice(tr("mine.iWas", nameOf(match, side)), () -> {
                    kept.setSide(token(), id, side);
                    refresh();
                })));
        dialog.add(dialog.choice(
                        tr("mine.delete"),
                        () -> FormDialog.ask(
                                tr("mine.delete"),
                                tr("mine.deleteHelp", line(match).title()),
                                tr("mine.delete"),
                                () -> {
                                    kept.delete(token(), id);
                                    refresh();
                                })))
                .open();
    }

    /** Asked each time, since another tab may have made this browser forget it. */
    private static String token() {
        return RememberedLink.get().orElse("");
    }

    private static String rate(Performance played) {
        return played.decisions() == 0 ? "–" : Figures.rate(played.errorRate());
    }

    private static String nameOf(KeptMatch match, Side side) {
        return Narration.nameOr(match.names().get(side.ordinal()), side);
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("mine.title"));
    }
}
