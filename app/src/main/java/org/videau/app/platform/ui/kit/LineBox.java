package org.videau.app.platform.ui.kit;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;
import elemental.json.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jsoup.nodes.Element;
import org.videau.app.platform.text.ProblemException;

/**
 * A box for one line after another, with what each may mean listed under it. Whoever types does not wait for the server,
 * so nothing here takes the focus or the text: a question or a refusal stays below until it is dealt with.
 */
public final class LineBox extends Div {
    private static final int SAME_START = 2;

    private final transient Function<String, Offer> reader;
    private final TextField typed;
    private final HtmlFragment choices = new HtmlFragment();
    private final Div waiting = Blocks.stack();
    private final Map<String, Div> refused = new HashMap<>();
    private Picked picked = Picked.NOTHING;

    /** Its {@code id} says what it does, so a tap that crosses a refresh still means the same. */
    public record Choice(String id, String text, Runnable action) {}

    /** {@code onEnter} runs unless the arrow keys have picked a choice. If it stands for one, that is {@code likeliest}. */
    public record Offer(List<Choice> choices, Optional<String> likeliest, String hint, Runnable onEnter) {}

    /** A pick holds while the line grows, by a score for instance. */
    private record Picked(String line, String choice) {
        static final Picked NOTHING = new Picked("", "");
    }

    public LineBox(String label, Function<String, Offer> reader) {
        this.reader = reader;
        typed = Fields.search(label, text -> refresh());
        typed.setValueChangeMode(ValueChangeMode.EAGER);
        // The browser empties such a box as it sends the line.
        typed.addClassName("takes-lines");
        typed.getElement().setAttribute("data-unanswered", tr("problem.unanswered", "{line}"));
        typed.getElement().setAttribute("data-unsaved", tr("problem.unsaved", "{line}"));
        typed.getElement().setAttribute("data-close", tr("action.close"));
        typed.getElement()
                .addEventListener("line", sent -> receive(sent.getEventData().getObject("event.detail")))
                .addEventData("event.detail");
        typed.getElement()
                .addEventListener("pick", sent -> pick(sent.getEventData().getObject("event.detail")))
                .addEventData("event.detail");
        waiting.getElement().setAttribute("aria-live", "assertive");
        addClassName("line-box");
        add(typed, choices, waiting);
    }

    public TextField field() {
        return typed;
    }

    public void refresh() {
        Element list = HtmlFragment.element("div", "choices").attr("aria-live", "polite");
        if (!typed.getValue().isBlank()) {
            Offer offer = reader.apply(typed.getValue());
            String marked = marked(offer, typed.getValue());
            offer.choices()
                    .forEach(choice -> list.appendChild(
                            HtmlFragment.button(choice.id(), choice.id().equals(marked) ? "choice chosen" : "choice")
                                    .text(choice.text() + (choice.id().equals(marked) ? " ↵" : ""))));
            list.appendChild(HtmlFragment.element("span", "hint").text(offer.hint()));
        }
        choices.show(list);
    }

    public void ask(String question, List<Choice> answers) {
        Div card = Blocks.of("row question", new Span(question));
        answers.forEach(answer -> card.add(Buttons.plain(answer.text(), () -> {
            answer.action().run();
            dismiss(card);
        })));
        show(card);
    }

    private void show(Div card) {
        card.add(Buttons.quiet(tr("action.close"), () -> dismiss(card)));
        waiting.add(card);
    }

    private void dismiss(Div card) {
        card.removeFromParent();
        typed.focus();
    }

    private Optional<Choice> pickedIn(Offer offer, String line) {
        return offer.choices().stream()
                .filter(choice -> choice.id().equals(picked.choice()) && line.startsWith(picked.line()))
                .findFirst();
    }

    private String marked(Offer offer, String line) {
        return pickedIn(offer, line).map(Choice::id).orElse(offer.likeliest().orElse(""));
    }

    /** It comes with its line, since the field may hold a later one by now. */
    private void pick(JsonObject sent) {
        String line = sent.getString("text");
        int step = (int) sent.getNumber("step");
        if (line.isBlank()) {
            return;
        }
        Offer offer = reader.apply(line);
        List<String> ids = offer.choices().stream().map(Choice::id).toList();
        if (!ids.isEmpty()) {
            int current = ids.indexOf(marked(offer, line));
            picked =
                    new Picked(line, ids.get(Math.floorMod(current < 0 && step < 0 ? -1 : current + step, ids.size())));
            refresh();
        }
    }

    /** A tap on a choice comes as a line too, with that choice's id. */
    private void receive(JsonObject sent) {
        String line = sent.getString("text");
        if (!line.isBlank()) {
            // Through the page, since the line may take the box off the screen.
            UI.getCurrent().getPage().executeJs("videau.answered($0)", line);
            enter(line, sent.hasKey("choice") ? Optional.of(sent.getString("choice")) : Optional.empty());
            // What has been typed since was read before this line counted.
            refresh();
        }
    }

    private void enter(String line, Optional<String> tapped) {
        String start = line.substring(0, Math.min(line.length(), SAME_START));
        // A line that starts the same is the refused one, tried again.
        Optional.ofNullable(refused.remove(start)).ifPresent(Div::removeFromParent);
        Offer offer = reader.apply(line);
        tapped.ifPresent(id -> picked = new Picked(line, id));
        Runnable gone = () -> {
            throw ProblemException.conflict("problem.choiceGone");
        };
        Runnable action = pickedIn(offer, line).map(Choice::action).orElse(tapped.isPresent() ? gone : offer.onEnter());
        picked = Picked.NOTHING;
        Notices.refusalOf(action).ifPresent(reason -> {
            Div card = Blocks.of("row error", new Span(tr("problem.line", line, reason)));
            refused.put(start, card);
            show(card);
            typed.getElement().executeJs("videau.giveBack(this, $0)", line);
        });
    }
}
