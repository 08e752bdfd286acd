package org.videau.app.selfservice.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.videau.app.attendance.AttendanceService;
import org.videau.app.selfservice.Participant;
import org.videau.app.selfservice.ReportService;
import org.videau.app.selfservice.ResultReport;
import org.videau.app.selfservice.SelfService;
import org.videau.app.tables.ui.Calls;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.Labels;
import org.videau.app.tournament.ui.RulesForm;
import org.videau.app.tournament.ui.ScoreEntry;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Tags;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;

/** A player's matches in one event as cards: where to play, against whom, and reporting the result. */
@SpringComponent
record OwnMatches(
        SelfService self,
        ReportService reports,
        AttendanceService attendance,
        Calls calls,
        List<PersonalAction> extras) {
    /** {@code urgency} is lowest for what to do first. {@code key} holds what the card acts on and does not show. */
    record Shown(Div card, Urgency urgency, Object key) {}

    enum Urgency {
        AT_A_TABLE,
        TO_PLAY,
        WAITING,
        LATER
    }

    List<Shown> of(String token, Participant me) {
        if (me.playable().isEmpty()) {
            return List.of(new Shown(
                    Blocks.of("card status", tag(me), new H2(WaitingReason.describe(me))),
                    Urgency.WAITING,
                    me.entry().id()));
        }
        return me.playable().stream().map(pairing -> card(token, me, pairing)).toList();
    }

    private Shown card(String token, Participant me, Pairing pairing) {
        StoredTournament event = me.event();
        int opponent =
                pairing.entries().get(1 - pairing.entries().indexOf(me.entry().id()));
        Points start = pairing.a().holds(opponent)
                ? pairing.fixture().headStart().swapped()
                : pairing.fixture().headStart();
        boolean later = pairing.state() == Pairing.State.SCHEDULED
                && attendance.stateOf(event.id()).deadline(pairing).isEmpty();
        Div card = Blocks.of(
                later ? "card status" : "spotlight status",
                tag(me),
                new H2(later ? tr("me.later") : calls.where(event, pairing)),
                new H3(tr("me.against", event.nameOf(opponent))),
                new Span(Labels.place(event.tournament(), pairing) + " · "
                        + tr("match.length", event.tournament().length(pairing))
                        + (start.equals(Points.NONE) ? "" : " · " + tr("me.startsAt", start.toString()))),
                Blocks.hint(RulesForm.describe(event.details().rules())));
        if (!me.entry().partners().isEmpty()) {
            card.addComponentAtIndex(3, new Span(tr("me.asPair", me.entry().name())));
        }
        addReporting(card, token, me, pairing, opponent);
        return new Shown(
                card,
                later ? Urgency.LATER : calls.hasTable(event, pairing) ? Urgency.AT_A_TABLE : Urgency.TO_PLAY,
                event.ref(pairing.id()));
    }

    private void addReporting(Div card, String token, Participant me, Pairing pairing, int opponent) {
        StoredTournament event = me.event();
        Runnable withScore = () -> askForTheScore(token, event, pairing);
        List<ResultReport> sent = reports.of(event, pairing);
        if (sent.size() > 1) {
            card.add(Blocks.of("error", new Text(tr("me.dispute"))), Buttons.plain(tr("me.change"), withScore));
        } else if (sent.isEmpty()) {
            card.add(Blocks.of(
                    "row halves",
                    Buttons.plain(
                            tr("me.iWon"),
                            () -> self.report(
                                    token, event.ref(pairing.id()), me.entry().id(), null)),
                    Buttons.plain(tr("me.iLost"), () -> self.report(token, event.ref(pairing.id()), opponent, null))));
            // Added once the card is shown, since they keep themselves up to date.
            Div more = Blocks.of("row halves", Buttons.quiet(tr("me.report"), withScore));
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
                    Buttons.plain(tr("me.disagree"), withScore));
        } else {
            card.add(
                    new Paragraph(tr("me.sent", ReportList.claim(event, sent.get(0)))),
                    Buttons.plain(tr("me.change"), withScore));
        }
    }

    private void askForTheScore(String token, StoredTournament event, Pairing pairing) {
        FormDialog dialog = new FormDialog(tr("result.whoWon"));
        dialog.add(new ScoreEntry(
                        event,
                        pairing,
                        (winner, score) ->
                                dialog.submit(() -> self.report(token, event.ref(pairing.id()), winner, score.get()))))
                .open();
    }

    private static Component tag(Participant me) {
        return new HtmlFragment(Tags.event(me.event().id(), me.event().name())
                .tagName("a")
                .attr("href", "tournaments/" + me.event().id()));
    }
}
