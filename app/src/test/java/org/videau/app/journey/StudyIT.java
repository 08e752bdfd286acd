package org.videau.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.videau.app.SharedData;
import org.videau.rules.board.Side;
import org.videau.rules.notation.PlayNotation;
import org.videau.rules.transcript.Frame;
import org.videau.rules.transcript.Item;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

class StudyIT {
    /** In one call, since each costs a round trip to the browser. It gives the number of the play offered that reads so. */
    private static final String NUMBER_OF = """
        (play) => [...document.querySelectorAll('.choice')].map((choice) => choice.textContent.match(/^(?:(\\d+)\\) )?(.*?)(?: ↵)?$/))
          .find((found) => found[2] === play)?.slice(1, 2).map((number) => number ?? '1')[0] ?? ''
        """;

    private int keys;

    @Test
    void aRealMatchIsTypedInAtFiveKeysATurnAndComesBackTheSame(@TempDir Path folder) throws Exception {
        Replay real = Replay.of(Transcript.read(Files.readAllBytes(SharedData.path("xg/match.mat"))));
        try (EmbeddedApp app = EmbeddedApp.shared();
                Chromium chromium = new Chromium()) {
            Screen screen = chromium.laptop("en-GB")
                    .open(app.url("play/study"))
                    .shoot("study")
                    .press("New recording")
                    .type("White", "charlot1")
                    .type("Red", "charlot2")
                    .type("Match length", "7")
                    .press("Start")
                    .sees("Game 1");
            screen.expect(".takes-lines input").isFocused();

            List<Frame> frames = real.frames();
            for (int step = 0; step < frames.size(); step++) {
                Frame frame = frames.get(step);
                if ((step == 0 || frames.get(step - 1).game() < frame.game())
                        && frame.item().side() == Side.RED) {
                    enter(screen, "o");
                }
                boolean passed = step > 0 && frames.get(step - 1).item() instanceof Item.Cubed;
                typeIn(
                        screen,
                        frame,
                        passed,
                        frames.get(Math.max(0, step - 1)).item().side().opponent());
                if (step == 60) {
                    String draft = screen.shoot("recording").page().url();
                    app.crashAndRestart();
                    screen.open(draft).expect(".takes-lines input").isFocused();
                }
            }

            screen.press("Finish").tab("Moves");
            screen.page()
                    .waitForDownload(() -> screen.follow("Download as .mat"))
                    .saveAs(folder.resolve("typed.mat"));
            assertThat(games(Files.readString(folder.resolve("typed.mat")))).isEqualTo(games(real.toMat()));
            double perTurn = (double) keys
                    / frames.stream()
                            .filter(frame -> frame.item().dice().isPresent())
                            .count();
            System.out.printf("Keys a turn: %.2f%n", perTurn);
            assertThat(perTurn).isLessThanOrEqualTo(5);
        }
    }

    private void typeIn(Screen screen, Frame frame, boolean passed, Side onRoll) {
        if (frame.item() instanceof Item.Played played) {
            type(screen, played.roll().toString());
            String play = PlayNotation.format(frame.before().position(), played.side(), played.moves());
            String number = play.isEmpty() ? "1" : (String) screen.page().evaluate(NUMBER_OF, play);
            enter(screen, number.equals("1") ? "" : number.isEmpty() ? " " + play.replace("*", "") : number);
        } else if (frame.item() instanceof Item.Cubed cubed) {
            enter(screen, cubed.action().name().substring(0, 1));
        } else if (frame.item() instanceof Item.Won won
                && !passed
                && !frame.after().hasBorneOffAll(won.side())) {
            enter(
                    screen,
                    (won.side() == onRoll ? "w" : "r")
                            + won.points() / frame.cubeAfter().value());
        }
    }

    private void enter(Screen screen, String text) {
        type(screen, text + "\n");
    }

    private void type(Screen screen, String text) {
        keys += text.length();
        screen.page().keyboard().type(text);
        screen.settle();
    }

    private static String games(String mat) {
        return mat.replaceAll("(?m)^;.*\n", "");
    }
}
