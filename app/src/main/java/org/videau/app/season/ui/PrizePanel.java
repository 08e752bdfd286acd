package org.videau.app.season.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import java.util.Map;
import org.videau.app.access.Right;
import org.videau.app.season.PrizePool;
import org.videau.app.season.PrizeService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.Panel;

/** Who wins what. */
final class PrizePanel implements Panel {

    private final PrizeService prizes;
    private final Div root = new Div();

    PrizePanel(PrizeService prizes) {
        this.prizes = prizes;
    }

    @Override
    public String title() {
        return tr("prize.title");
    }

    @Override
    public boolean appliesTo(Event event) {
        return Visitor.may(Right.ORGANISE) || !prizes.pools(event.id()).isEmpty();
    }

    @Override
    public Component component() {
        return root;
    }

    @Override
    public void show(Event event) {
        root.removeAll();
        Map<Long, PrizePool> pools = prizes.pools(event.id());
        pools.forEach((id, pool) -> {
            Div heading = Blocks.of(
                    "row baseline",
                    new H2(pool.name()),
                    Blocks.hint(money(pool.cents()) + " · " + PrizeSheet.sharesOf(pool)));
            if (Visitor.may(Right.ORGANISE)) {
                heading.add(Buttons.quiet(tr("action.edit"), () -> new PrizeSheet(prizes, event).edit(id, pool)));
                heading.add(Buttons.quiet(tr("action.delete"), () -> {
                    prizes.remove(Visitor.actor(), event.id(), id);
                    Notices.undoable(
                            tr("prize.deleted", pool.name()), () -> prizes.add(Visitor.actor(), event.id(), pool));
                }));
            }
            root.add(
                    heading,
                    event.status() == Event.Status.FINISHED ? winners(event, pool) : Blocks.hint(tr("prize.atTheEnd")));
        });
        if (pools.isEmpty()) {
            root.add(Blocks.empty(tr("prize.none")));
        }
        if (Visitor.may(Right.ORGANISE)) {
            root.add(Buttons.plain(tr("prize.add"), () -> new PrizeSheet(prizes, event).add()));
        }
    }

    private Markup winners(Event event, PrizePool pool) {
        DataTable table = new DataTable(pool.name(), tr("standings.rank"), tr("field.name"), tr("prize.amount"));
        prizes.amounts(event, pool)
                .forEach((line, cents) -> table.row(line.rank(), line.entry().name(), money(cents)));
        return new Markup(table.element());
    }

    private static String money(long cents) {
        return String.format(Texts.locale(), "%,.2f", cents / 100.0);
    }
}
