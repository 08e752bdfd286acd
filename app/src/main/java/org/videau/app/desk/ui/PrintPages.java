package org.videau.app.desk.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.Labels;
import org.videau.app.event.ui.StandingsDrawing;
import org.videau.app.money.CashBox;
import org.videau.app.money.CashService;
import org.videau.app.money.Closing;
import org.videau.app.money.Ledger;
import org.videau.app.money.ui.CashSheet;
import org.videau.app.money.ui.PrizeDrawing;
import org.videau.app.people.ui.ClubBrand;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.Documents;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.room.ui.Calls;
import org.videau.rules.tournament.Pairing;

/** Pages laid out for paper. They are plain HTML, so the server keeps nothing for whoever looks at one. */
@Controller
class PrintPages {
    private static final String POLICY =
            "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'self'; frame-ancestors 'none'";

    /** By the very state of the tournament that they were drawn from. */
    private final Cache<StoredTournament, Map<Object, byte[]>> shared =
            Caffeine.newBuilder().weakKeys().maximumSize(10).build();

    private final TournamentService tournaments;
    private final Calls calls;
    private final LinkSlips links;
    private final ClubBrand club;
    private final CashService cash;
    private final PrizeDrawing prizes;

    PrintPages(
            TournamentService tournaments,
            Calls calls,
            LinkSlips links,
            ClubBrand club,
            CashService cash,
            PrizeDrawing prizes) {
        this.prizes = prizes;
        this.cash = cash;
        this.club = club;
        this.tournaments = tournaments;
        this.calls = calls;
        this.links = links;
    }

    @GetMapping("/print/{id:\\d{1,18}}/{paper}")
    ResponseEntity<byte[]> print(@PathVariable EventId id, @PathVariable String paper, HttpServletRequest request) {
        StoredTournament event = tournaments.get(id);
        Printout printout = Arrays.stream(Printout.values())
                .filter(kind -> kind.route().equals(paper) && kind.appliesTo(event, prizes.prizes()))
                .findFirst()
                .orElseThrow(() -> ProblemException.notFound("page.notFoundHelp"));
        Supplier<byte[]> drawing = () -> page(
                request,
                event.name() + " · " + tr("paper." + printout),
                HtmlFragment.hint(Texts.date(event.details().date())),
                content(event, printout, request));
        boolean followsTheResultsAlone = printout == Printout.BRACKET || printout == Printout.STANDINGS;
        return answer(
                HttpStatus.OK,
                followsTheResultsAlone
                        ? shared.get(event, any -> new ConcurrentHashMap<>())
                                .computeIfAbsent(
                                        List.of(
                                                printout,
                                                Texts.locale(),
                                                club.element().outerHtml()),
                                        any -> drawing.get())
                        : drawing.get());
    }

    @GetMapping({"/print/links", "/print/links/{player:\\d{1,18}}"})
    ResponseEntity<byte[]> printLinks(
            @PathVariable(required = false) @Nullable Long player, HttpServletRequest request) {
        if (!CurrentUser.may(Right.ORGANISE)) {
            throw ProblemException.notFound("page.notFoundHelp");
        }
        return answer(
                HttpStatus.OK,
                page(
                        request,
                        tr("paper.LINKS"),
                        player == null ? links.ofEveryone(request) : links.of(Stream.of(player), request)));
    }

    @GetMapping("/print/cash/{kind}/{id:\\d{1,18}}")
    ResponseEntity<byte[]> printCash(
            @PathVariable String kind,
            @PathVariable long id,
            @RequestParam(name = "closing", required = false) @Nullable Long chosen,
            HttpServletRequest request) {
        if (!CurrentUser.may(Right.ORGANISE)) {
            throw ProblemException.notFound("page.notFoundHelp");
        }
        Ledger ledger = cash.ledger(CurrentUser.actor(), CashBox.at(kind, id));
        Optional<Closing> closing = chosen == null
                ? ledger.closing()
                : Optional.of(ledger.closings().stream()
                        .filter(any -> any.id().value() == chosen)
                        .findFirst()
                        .orElseThrow(() -> ProblemException.notFound("page.notFoundHelp")));
        String name = closing.map(Closing::sheet).orElse(ledger.now()).name();
        return answer(HttpStatus.OK, page(request, name + " · " + tr("cash.title"), CashSheet.paper(ledger, closing)));
    }

    @ExceptionHandler
    ResponseEntity<byte[]> refusal(ProblemException problem, HttpServletRequest request) {
        boolean absent = problem.kind() == ProblemException.Kind.NOT_FOUND;
        return answer(
                absent ? HttpStatus.NOT_FOUND : HttpStatus.SERVICE_UNAVAILABLE,
                page(
                        request,
                        tr(absent ? "page.notFound" : "page.failed"),
                        new Element("p").text(tr(problem.reason())),
                        HtmlFragment.link("./", tr("nav.home"))));
    }

    private static ResponseEntity<byte[]> answer(HttpStatus status, byte[] page) {
        return ResponseEntity.status(status)
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .header("Content-Security-Policy", POLICY)
                .body(page);
    }

    private byte[] page(HttpServletRequest request, String title, Element... content) {
        Document page = Documents.of(Texts.title(title, club.name()), """
                <base><link rel="stylesheet" href="styles/videau.css"><link rel="icon" href="images/videau.svg">
        <script type="module" src="scripts/print.js"></script>
        <main class="paper"><div class="heading"><h1></h1><button type="button" class="print"></button></div></main>
        """);

        page.expectFirst("base").attr("href", request.getContextPath() + "/");
        page.expectFirst("h1").text(title);
        page.expectFirst("button").text(tr("paper.print"));
        page.expectFirst("main").prependChild(club.element()).appendChildren(List.of(content));
        return page.html().getBytes(UTF_8);
    }

    private Element content(StoredTournament event, Printout printout, HttpServletRequest request) {
        return switch (printout) {
            case BRACKET -> PrintedBrackets.of(event);
            case PAIRINGS -> pairings(event);
            case SLIPS ->
                HtmlFragment.element("div", "slips")
                        .appendChildren(event.inPlay()
                                .flatMap(part ->
                                        part.tournament().ready().stream().map(pairing -> slip(part, pairing)))
                                .toList());
            case STANDINGS -> StandingsDrawing.of(event);
            case PRIZES -> prizes.of(event);
            case LINKS ->
                links.of(
                        event.tournament().activeEntries().stream().flatMap(entry -> entry.members().stream()),
                        request);
        };
    }

    private Element pairings(StoredTournament event) {
        Element page = new Element("div");
        page.appendElement("p")
                .text(event.tournament().ready().stream()
                        .map(pairing -> Labels.place(event.tournament(), pairing.round()))
                        .distinct()
                        .collect(joining(", ")));
        return page.appendChild(calls.table(event, ""));
    }

    private Element slip(StoredTournament event, Pairing pairing) {
        Element slip = new Element("section");
        slip.appendElement("h2").text(calls.where(event, pairing));
        slip.appendElement("p")
                .text(String.join(
                        " · ",
                        event.name(),
                        Labels.place(event, pairing),
                        tr("match.number", String.valueOf(pairing.id())),
                        tr("match.length", event.tournament().length(pairing))));
        DataTable boxes = new DataTable(
                Labels.players(event, pairing), tr("field.name"), tr("paper.score"), tr("paper.signature"));
        pairing.entries().forEach(entry -> boxes.row(event.nameOf(entry), "", ""));
        return slip.appendChild(boxes.element());
    }
}
