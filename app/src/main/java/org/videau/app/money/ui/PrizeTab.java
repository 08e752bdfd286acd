package org.videau.app.money.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Map;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Scope;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.money.PoolId;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** Who wins what. */
@SpringComponent
@Scope(BeanDefinition.SCOPE_PROTOTYPE)
@Order(90)
final class PrizeTab implements TournamentTab {

    private final PrizeService prizes;
    private final PrizeDrawing drawing;
    private final Div root = new Div();

    PrizeTab(PrizeService prizes, PrizeDrawing drawing) {
        this.drawing = drawing;
        this.prizes = prizes;
    }

    @Override
    public String title() {
        return tr("prize.title");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return CurrentUser.may(Right.ORGANISE) || !prizes.pools(event.id()).isEmpty();
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(StoredTournament event) {
        root.removeAll();
        Map<PoolId, PrizePool> pools = prizes.pools(event.id());
        pools.forEach((id, pool) -> {
            Div heading = Blocks.of(
                    "row baseline",
                    new H2(PrizeDrawing.nameOf(event, pool)),
                    Blocks.hint(drawing.summary(event, pool)));
            if (CurrentUser.may(Right.ORGANISE)) {
                heading.add(Buttons.quiet(tr("action.edit"), () -> new PrizeDialog(prizes, event).edit(id, pool)));
                heading.add(Buttons.quiet(
                        tr("action.delete"),
                        () -> FormDialog.ask(
                                pool.name(),
                                tr("prize.deleteHelp", pool.name()),
                                tr("action.delete"),
                                () -> prizes.remove(CurrentUser.actor(), event.id(), id))));
            }
            root.add(heading, new HtmlFragment(drawing.of(event, pool)));
        });
        if (pools.isEmpty()) {
            root.add(Blocks.empty(tr("prize.none")));
        }
        if (CurrentUser.may(Right.ORGANISE)) {
            root.add(Buttons.plain(tr("prize.add"), () -> new PrizeDialog(prizes, event).add()));
        }
    }
}
