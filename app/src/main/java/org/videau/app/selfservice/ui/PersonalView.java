package org.videau.app.selfservice.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.BeforeEvent;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.HasUrlParameter;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouterLink;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import com.vaadin.flow.shared.Registration;
import java.util.List;
import org.videau.app.attendance.AttendanceFlag;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.attendance.DeskState;
import org.videau.app.problem.ProblemException;
import org.videau.app.selfservice.LinkService;
import org.videau.app.selfservice.LinksRevoked;
import org.videau.app.selfservice.Participant;
import org.videau.app.selfservice.ReportService;
import org.videau.app.selfservice.ReportsChanged;
import org.videau.app.selfservice.ResultReport;
import org.videau.app.selfservice.SelfService;
import org.videau.app.store.Topic;
import org.videau.app.tables.RoomChanged;
import org.videau.app.tables.ui.Calls;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.RulesForm;
import org.videau.app.tournament.ui.ScoreEntry;
import org.videau.app.tournament.ui.TournamentView;
import org.videau.app.ui.Addresses;
import org.videau.app.ui.LastingView;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.Card;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.ListRow;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;

/** A player's own page: where to play, against whom, and reporting the result. */
@Route(value = "me", layout = MainLayout.class)
@AnonymousAllowed
public final class PersonalView extends Div implements HasUrlParameter<String>, HasDynamicTitle, LastingView {
    private static final Topic TOPIC =
            Topic.of(RoomChanged.class).or(Topic.of(ReportsChanged.class)).or(Topic.of(LinksRevoked.class));

    private final transient LinkService links;
    private final transient SelfService self;
    private final transient ReportService reports;
    private final transient AttendanceService attendance;
    private final transient Calls calls;

    private final transient List<PersonalAction> extras;
    private final transient LiveUpdates live;
    private Registration following = () -> {};
    private String token = "";
    private List<Object> shown = List.of();

    PersonalView(
            LinkService links,
            SelfService self,
            ReportService reports,
            AttendanceService attendance,
            Calls calls,
            List<PersonalAction> extras,
            LiveUpdates live) {
        this.links = links;
        this.self = self;
        this.reports = reports;
        this.attendance = attendance;
        this.calls = calls;
        this.extras = extras;
        this.live = live;
        addClassNames("narrow", "stack", "personal", "reload-on-wake");
        getElement().setAttribute("aria-live", "polite");
    }

    @Override
    public void setParameter(BeforeEvent navigation, String parameter) {
        token = parameter;
        following.remove();
        try {
            links.open(token, Addresses.ofVisitor());
            following = live.follow(this, TOPIC, this::refresh);
        } catch (ProblemException refused) {
            showRefusal(refused);
        }
    }

    private void showRefusal(ProblemException refused) {
        shown = List.of();
        removeAll();
        add(Blocks.heading(tr("me.title")), new Paragraph(tr(refused.reason())));
    }

    private void refresh() {
        Participant me;
        try {
            me = links.participant(token);
        } catch (ProblemException revoked) {
            showRefusal(revoked);
            return;
        }
        StoredTournament event = me.event();
        DeskState desk = attendance.stateOf(event.id());
        boolean mayCheckIn = desk.selfService()
                && !desk.has(me.entry().id(), AttendanceFlag.CHECKED_IN)
                && event.status() != StoredTournament.Status.FINISHED;
        List<Div> cards = me.playable().isEmpty()
                ? List.of(Blocks.of("spotlight status", new H2(WaitingReason.describe(me))))
                : me.playable().stream().map(pairing -> card(me, pairing, desk)).toList();
        List<OwnResults.Line> results = OwnResults.of(me);
        // A tap on a button that has just been replaced is lost, and a room changes all the time.
        List<Object> next = List.of(
                token,
                me.entry(),
                event.name(),
                mayCheckIn,
                results,
                cards.stream()
                        .map(card -> card.getElement().getTextRecursively())
                        .toList(),
                me.playable().stream().map(pairing -> event.ref(pairing.id())).toList());
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        removeAll();
        add(Blocks.heading(me.entry().name(), new RouterLink(event.name(), TournamentView.class, event.id())));
        if (mayCheckIn) {
            add(Buttons.primary(tr("me.checkIn"), () -> self.checkIn(token)));
        }
        cards.forEach(this::add);
        if (!results.isEmpty()) {
            add(new HtmlFragment(new Card(tr("me.results"))
                    .rows(results.stream()
                            .map(line -> new ListRow(line.outcome())
                                    .details(line.place())
                                    .element())
                            .toList())
                    .element()));
        }
        add(Blocks.hint(tr("me.keep")));
    }

    private Div card(Participant me, Pairing pairing, DeskState desk) {
        StoredTournament event = me.event();

        int opponent =
                pairing.entries().get(1 - pairing.entries().indexOf(me.entry().id()));
        Points start = pairing.a().holds(opponent)
                ? pairing.fixture().headStart().swapped()
                : pairing.fixture().headStart();
        boolean later = pairing.state() == Pairing.State.SCHEDULED
                && desk.deadline(pairing).isEmpty();
        Div card = Blocks.of(
                later ? "card" : "spotlight status",
                new H2(later ? tr("me.later") : calls.where(event, pairing)),
                new H3(tr("me.against", event.nameOf(opponent))),
                new Span(Labels.place(event.tournament(), pairing) + " · "
                        + tr("match.length", event.tournament().length(pairing))
                        + (start.equals(Points.NONE) ? "" : " · " + tr("me.startsAt", start.toString()))),
                Blocks.hint(RulesForm.describe(event.details().rules())));
        List<ResultReport> sent = reports.of(event, pairing);
        if (sent.size() > 1) {
            card.add(
                    Blocks.of("error", new Text(tr("me.dispute"))),
                    Buttons.plain(tr("me.change"), () -> report(event, pairing)));
        } else if (sent.isEmpty()) {
            card.add(
                    later
                            ? Buttons.plain(tr("me.report"), () -> report(event, pairing))
                            : Buttons.primary(tr("me.report"), () -> report(event, pairing)));
            // Added once the card is shown, since they keep themselves up to date.
            Div more = Blocks.stack();
            more.addAttachListener(attached -> {
                if (attached.isInitialAttach()) {
                    extras.forEach(extra -> more.add(extra.of(token, me, pairing)));
                }
            });
            card.add(more);
        } else if (sent.get(0).from() == opponent) {
            ResultReport theirs = sent.get(0);
            card.add(
                    new Paragraph(tr("report.says", event.nameOf(opponent), ReportList.claim(event, theirs))),
                    Buttons.primary(
                            tr("report.confirm"),
                            () -> self.report(token, theirs.match(), theirs.winner(), theirs.score())),
                    Buttons.plain(tr("me.disagree"), () -> report(event, pairing)));
        } else {
            card.add(
                    new Paragraph(tr("me.sent", ReportList.claim(event, sent.get(0)))),
                    Buttons.plain(tr("me.change"), () -> report(event, pairing)));
        }
        return card;
    }

    private void report(StoredTournament event, Pairing pairing) {
        FormDialog dialog = new FormDialog(tr("result.whoWon"));
        dialog.add(new ScoreEntry(
                        event,
                        pairing,
                        (winner, score) ->
                                dialog.submit(() -> self.report(token, event.ref(pairing.id()), winner, score.get()))))
                .open();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("me.title"));
    }
}
