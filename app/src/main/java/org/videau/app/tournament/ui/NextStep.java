package org.videau.app.tournament.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.button.Button;
import java.util.Optional;
import org.videau.app.access.Right;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;

/** The button that moves a tournament on, when it is the director's turn. */
public final class NextStep {
    private NextStep() {}

    public static Optional<Button> of(Services services, Event event) {
        Tournament tournament = event.tournament();
        Rounds.Step step = Rounds.next(tournament);
        if (!Visitor.may(Right.ORGANISE)
                || tournament.entries().size() < 2
                || step == Rounds.Step.RESULTS
                || step == Rounds.Step.FINISHED) {
            return Optional.empty();
        }
        int round = tournament.rounds(Flight.SWISS) + 1;
        return Optional.of(
                step == Rounds.Step.DRAW
                        ? Buttons.primary(
                                tr("tournament.draw"),
                                () -> services.saved(
                                        tr("tournament.drawn"),
                                        services.tournaments().draw(Visitor.actor(), event.id())))
                        : Buttons.primary(
                                tr("tournament.step." + step, round),
                                () -> services.saved(
                                        tr("history.step." + step, round),
                                        services.tournaments().advance(Visitor.actor(), event))));
    }
}
