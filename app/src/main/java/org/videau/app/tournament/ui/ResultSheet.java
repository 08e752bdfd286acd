package org.videau.app.tournament.ui;

import static org.videau.app.shell.Texts.tr;

import org.videau.app.shell.Blocks;
import org.videau.app.tournament.Event;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Result;
import org.videau.rules.tournament.director.Results;
import org.videau.app.shell.Sheet;
import java.util.function.Supplier;
import org.videau.rules.tournament.Tournament;
import java.util.function.UnaryOperator;
import org.videau.app.shell.Visitor;

/** Enters or corrects a result: one tap on the winner, after an optional score. */
public final class ResultSheet {
    private final Services services;
    private final Event event;
    private final Pairing pairing;
    private final Sheet sheet;
    private final ScoreEntry score;

    private ResultSheet(Services services, Event event, int fixture) {
        this.services = services;
        this.event = event;
        this.pairing = event.tournament().pairing(fixture);
        this.sheet = new Sheet(tr(pairing.result().isPresent() ? "result.correct" : "result.whoWon"));
        this.score = new ScoreEntry(event, pairing, (winner, points) -> record(() -> Outcome.win(winner, points.get())));
    }

    public static void open(Services services, Event event, int fixture) {
        new ResultSheet(services, event, fixture).show();
    }

    private void show() {
        Tournament tournament = event.tournament();
        sheet.add(Blocks.hint(Labels.place(tournament, pairing.round()) + " · " + tr("match.length", tournament.length(pairing))), score);
        if (pairing.result().isPresent()) {
            sheet.add(sheet.choice(tr("result.clear"), () -> apply(
                    current -> Results.clear(current, pairing.id()),
                    () -> services.results().clear(Visitor.actor(), event.ref(pairing.id())),
                    tr("result.cleared"))));
        }
        sheet.open();
    }

    private void record(Supplier<Outcome> chosen) {
        sheet.submit(() -> {
            Outcome outcome = chosen.get();
            apply(current -> Results.record(current, pairing.id(), outcome),
                    () -> services.results().record(Visitor.actor(), event.ref(pairing.id()), outcome),
                    outcome.winner() == Result.NOBODY ? tr("result.savedNoWinner") : tr("result.saved", event.nameOf(outcome.winner())));
        });
    }

    private void apply(UnaryOperator<Tournament> preview, Supplier<Event> write, String done) {
        Corrections.apply(services, event.ref(pairing.id()), preview, write, done);
    }
}
