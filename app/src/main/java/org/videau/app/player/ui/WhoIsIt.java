package org.videau.app.player.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.button.Button;
import java.util.List;
import java.util.function.Consumer;
import org.videau.app.player.Player;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.FormDialog;

/** Asks which of the likely players a typed name stands for, before a new one is made. */
public final class WhoIsIt {
    private static final int OFFERED = 6;

    private WhoIsIt() {}

    public static void ask(
            String question, List<Player> likely, Consumer<Player> onChosen, String noneOfThem, Runnable onNone) {
        FormDialog dialog = new FormDialog(question);
        List<Button> choices = likely.stream()
                .limit(OFFERED)
                .map(player -> dialog.choice(player.nameAndClub(), () -> onChosen.accept(player)))
                .toList();
        choices.forEach(dialog::add);
        if (likely.size() > OFFERED) {
            dialog.add(Blocks.hint(tr("player.moreLikely", likely.size() - OFFERED)));
        }
        dialog.add(Buttons.quiet(noneOfThem, () -> dialog.submit(onNone))).open();
        choices.get(0).focus();
    }
}
