package org.videau.app.prize.ui;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.textfield.BigDecimalField;
import com.vaadin.flow.component.textfield.TextField;
import java.math.BigDecimal;
import java.util.Set;
import org.videau.app.prize.PrizePool;
import org.videau.app.prize.PrizeService;
import org.videau.app.problem.ProblemException;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.tournament.Entry;

/** The form of a fund or a side pool. */
final class PrizeDialog {
    private static final int MAX_FUND = 1_000_000;

    private final PrizeService prizes;
    private final StoredTournament event;
    private final TextField name = Fields.text(tr("field.name"), tr("prize.title"));
    private final BigDecimalField fund = new BigDecimalField(tr("prize.fund"));
    private final TextField shares = Fields.text(tr("prize.shares"), "50 / 25 / 25");
    private final MultiSelectComboBox<Entry> members;

    PrizeDialog(PrizeService prizes, StoredTournament event) {
        this.prizes = prizes;
        this.event = event;
        // A plain number field follows the browser, where an English one reads 250,50 as 25050.
        fund.setLocale(Texts.locale());
        members = new MultiSelectComboBox<>(
                tr("prize.members"), event.tournament().entries());
        members.setItemLabelGenerator(Entry::name);
        members.setHelperText(tr("prize.membersHelp"));
    }

    void add() {
        open(tr("prize.add"), tr("action.create"), () -> prizes.add(CurrentUser.actor(), event.id(), typed()));
    }

    void edit(long id, PrizePool pool) {
        Set<Long> people = prizes.members(pool);
        name.setValue(pool.name());
        fund.setValue(BigDecimal.valueOf(pool.cents(), 2));
        shares.setValue(sharesOf(pool));
        members.setValue(event.tournament().entries().stream()
                .filter(entry -> people.contains(entry.person()))
                .toList());
        open(pool.name(), tr("action.save"), () -> prizes.replace(CurrentUser.actor(), event.id(), id, typed()));
    }

    static String sharesOf(PrizePool pool) {
        return pool.percentages().stream().map(String::valueOf).collect(joining(" / "));
    }

    private void open(String title, String action, Runnable save) {
        FormDialog dialog = new FormDialog(title, name, Fields.row(fund, shares), members);
        dialog.confirm(action, save);
        dialog.open();
    }

    private PrizePool typed() {
        double amount = fund.getOptionalValue()
                .map(BigDecimal::doubleValue)
                .filter(value -> value > 0 && value <= MAX_FUND)
                .orElseThrow(() -> ProblemException.invalid("prize.badFund", MAX_FUND));
        return new PrizePool(
                name.getValue(),
                Math.round(100 * amount),
                Fields.numbers(shares),
                members.getValue().stream().map(Entry::person).collect(toSet()));
    }
}
