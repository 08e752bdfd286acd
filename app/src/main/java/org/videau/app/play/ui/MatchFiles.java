package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import java.util.function.BiFunction;
import org.jsoup.nodes.Element;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.platform.ui.kit.FileDrop;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** Takes several transcripts at once, and lists each with its score or with why it was refused. */
final class MatchFiles extends Div {
    private static final int MOST_LISTED = 200;

    private final transient BiFunction<byte[], Replay, String> keep;
    private final Div rows = new Div();

    /** {@code keep} gives the address at which a match can then be seen. */
    MatchFiles(String label, BiFunction<byte[], Replay, String> keep) {
        this.keep = keep;
        rows.getElement().setAttribute("aria-live", "polite");
        add(FileDrop.several(label, Transcript.MAX_MEGABYTES, this::receive), rows);
    }

    private void receive(String name, byte[] file) {
        Notices.refusalOf(() -> list(row(name, file)))
                .ifPresent(reason -> list(HtmlFragment.element("div", "error")
                        .text(tr("lab.fileLeftOut", TextLimits.cut(name), reason))));
    }

    private Element row(String name, byte[] file) {
        Replay replay = Replay.of(Transcript.read(file));
        ReplayView.requireFrames(replay);
        return new ListRow(TextLimits.cut(replay.transcript().left()) + " " + replay.score() + " "
                        + TextLimits.cut(replay.transcript().right()))
                .link(keep.apply(file, replay))
                .details(
                        TextLimits.cut(name),
                        tr("study.findings", replay.findings().size()))
                .end(Icon.CHEVRON_RIGHT.element())
                .element();
    }

    private void list(Element row) {
        rows.add(new HtmlFragment(row));
        if (rows.getComponentCount() > MOST_LISTED) {
            rows.remove(rows.getComponentAt(0));
        }
    }
}
