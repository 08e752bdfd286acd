package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.kit.Tags;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.Decision;
import org.videau.app.play.Severity;
import org.videau.simulator.eval.Endings;

/** The engine's numbers, as players write them. */
public final class Figures {

    private Figures() {}

    public static String rate(double errorRate) {
        return String.format(Texts.locale(), "%.1f", errorRate);
    }

    public static String loss(double loss) {
        return signed("%+.3f", -loss);
    }

    /** For a sentence that already says that it is lost. */
    public static String lost(double loss) {
        return String.format(Texts.locale(), "%.3f", loss);
    }

    static String equity(double equity) {
        return signed("%+.3f", equity);
    }

    static String percent(double chance) {
        return tr("analysis.percent", String.format(Texts.locale(), "%.0f", 100 * chance));
    }

    /** In a hundred games: won, and then lost. Backgammons count. */
    static String gammons(Endings endings) {
        Endings other = endings.opposite();
        return String.format(
                Texts.locale(),
                "%.0f / %.0f",
                100 * (endings.winGammon() + endings.winBackgammon()),
                100 * (other.winGammon() + other.winBackgammon()));
    }

    static String luck(double luck, boolean inPoints) {
        return inPoints
                ? tr("analysis.points", signed("%+.2f", luck))
                : tr("analysis.percent", signed("%+.0f", 100 * luck));
    }

    /** A loss, with one question mark for an error and two for a blunder. */
    public static Element tag(Decision decision) {
        return decision.severity() == Severity.BLUNDER
                ? Tags.alarm("?? " + loss(decision.loss()))
                : Tags.notable("? " + loss(decision.loss()));
    }

    /** What rounds to nothing has no sign. */
    private static String signed(String format, double value) {
        return String.format(Texts.locale(), format, value)
                .replaceFirst("^[-+](?=[0.,]+$)", "")
                .replace('-', '−');
    }
}
