package org.videau.app.season.ui;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.textfield.NumberField;
import com.vaadin.flow.component.textfield.TextField;
import java.util.Map;
import org.videau.app.access.ProblemException;
import org.videau.app.access.Right;
import org.videau.app.season.PrizePool;
import org.videau.app.season.PrizeService;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.DataTable;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Markup;
import org.videau.app.shell.Notices;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.ui.Panel;
import org.videau.rules.tournament.Entry;

/** Who wins what. */
final class PrizePanel implements Panel {
    private static final int MAX_FUND = 1_000_000;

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
                    Blocks.hint(money(pool.cents()) + " · "
                            + pool.percentages().stream().map(String::valueOf).collect(joining(" / "))));
            if (Visitor.may(Right.ORGANISE)) {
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
            root.add(Buttons.plain(tr("prize.add"), () -> add(event)));
        }
    }

    private Markup winners(Event event, PrizePool pool) {
        DataTable table = new DataTable(pool.name(), tr("standings.rank"), tr("field.name"), tr("prize.amount"));
        prizes.amounts(event, pool)
                .forEach((line, cents) -> table.row(line.rank(), line.entry().name(), money(cents)));
        return new Markup(table.element());
    }

    private void add(Event event) {
        TextField name = Fields.text(tr("field.name"), tr("prize.title"));
        NumberField fund = new NumberField(tr("prize.fund"));
        TextField shares = Fields.text(tr("prize.shares"), "50 / 25 / 25");
        MultiSelectComboBox<Entry> members = new MultiSelectComboBox<>(
                tr("prize.members"), event.tournament().entries());
        members.setItemLabelGenerator(Entry::name);
        members.setHelperText(tr("prize.membersHelp"));
        Sheet sheet = new Sheet(tr("prize.add"), name, Fields.row(fund, shares), members);
        sheet.confirm(tr("action.create"), () -> {
            double amount = fund.getOptionalValue()
                    .filter(value -> value > 0 && value <= MAX_FUND)
                    .orElseThrow(() -> ProblemException.invalid("prize.badFund", MAX_FUND));
            prizes.add(
                    Visitor.actor(),
                    event.id(),
                    new PrizePool(
                            name.getValue(),
                            Math.round(100 * amount),
                            Fields.numbers(shares),
                            members.getValue().stream().map(Entry::person).collect(toSet())));
        });
        sheet.open();
    }

    private static String money(long cents) {
        return String.format(Texts.locale(), "%,.2f", cents / 100.0);
    }
}
