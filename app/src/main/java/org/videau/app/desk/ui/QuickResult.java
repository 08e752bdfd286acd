package org.videau.app.desk.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Key;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.videau.app.tournament.ResultService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.ui.UndoNotices;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.director.Outcome;

/** A result from the keyboard: a few letters of the winner's name, perhaps a score, and Enter. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
final class QuickResult extends Div {
    private static final Pattern SCORE = Pattern.compile("(.*?)\\s+(\\d{1,4})\\s*[-–/]\\s*(\\d{1,4})\\s*");
    private static final int SHOWN = 6;

    private final transient ResultService results;
    private final transient UndoNotices undo;

    private final TextField typed = Fields.search(tr("desk.quick"), text -> offer());
    private final HtmlFragment choices = new HtmlFragment();
    private List<StoredTournament> events = List.of();
    private List<Candidate> offered = List.of();

    private record Candidate(StoredTournament event, Pairing pairing, int winner) {
        int loser() {
            return pairing.entries().get(1 - pairing.entries().indexOf(winner));
        }
    }

    QuickResult(ResultService results, UndoNotices undo) {
        this.results = results;
        this.undo = undo;

        addClassName("quick");
        typed.setHelperText(tr("desk.quickHelp"));
        typed.setValueChangeMode(ValueChangeMode.EAGER);
        typed.setAutofocus(true);
        typed.addKeyPressListener(
                Key.ENTER,
                key -> Notices.attempt(() -> {
                    if (offered.size() == 1) {
                        record(offered.get(0));
                    } else if (offered.size() > 1) {
                        Notices.error(tr("desk.several"));
                    }
                }));
        add(typed, choices.onAction(index -> record(offered.get((int) index))));
    }

    void show(List<StoredTournament> current) {
        events = current;
        setVisible(events.stream().anyMatch(event -> event.tournament().isDrawn()));
        offer();
    }

    private void offer() {
        Matcher withScore = SCORE.matcher(typed.getValue());
        String name = withScore.matches() ? withScore.group(1) : typed.getValue();
        offered = name.isBlank()
                ? List.of()
                : events.stream()
                        .flatMap(event -> event.tournament().ready().stream()
                                .flatMap(pairing ->
                                        pairing.entries().stream().map(entry -> new Candidate(event, pairing, entry))))
                        .filter(candidate -> Names.matches(candidate.event().nameOf(candidate.winner()), name))
                        .limit(SHOWN)
                        .toList();
        Element list = HtmlFragment.element("div", "choices").attr("aria-live", "polite");
        for (int index = 0; index < offered.size(); index++) {
            Candidate candidate = offered.get(index);
            list.appendChild(HtmlFragment.button(index, "choice")
                    .text(tr(
                                    "desk.beats",
                                    candidate.event().nameOf(candidate.winner()),
                                    candidate.event().nameOf(candidate.loser()))
                            + (withScore.matches() ? " " + withScore.group(2) + "–" + withScore.group(3) : "")
                            + (offered.size() == 1 ? " ↵" : "")));
        }
        choices.show(
                offered.isEmpty() && !name.isBlank() ? list.addClass("hint").text(tr("desk.noMatch")) : list);
    }

    private void record(Candidate candidate) {
        Matcher typedScore = SCORE.matcher(typed.getValue());
        Points score = null;
        if (typedScore.matches()) {
            Points winnerFirst =
                    new Points(Integer.parseInt(typedScore.group(2)), Integer.parseInt(typedScore.group(3)));
            score = candidate.pairing().a().holds(candidate.winner()) ? winnerFirst : winnerFirst.swapped();
        }
        StoredTournament event = candidate.event();
        undo.saved(
                tr("result.saved", event.nameOf(candidate.winner())),
                results.record(
                        CurrentUser.actor(),
                        event.ref(candidate.pairing().id()),
                        Outcome.win(candidate.winner(), score)));
        typed.clear();
        typed.focus();
    }
}
