package org.videau.app.prize.ui;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.textfield.TextField;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.videau.app.prize.PrizePool;
import org.videau.app.prize.PrizeService;
import org.videau.app.problem.ProblemException;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.RecordForm;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.tournament.Entry;

/** The form of a fund or a side pool. */
final class PrizeDialog {
    private static final int MAX_FUND = 1_000_000;

    private final PrizeService prizes;
    private final StoredTournament event;
    private final TextField name = Fields.text(tr("field.name"), tr("prize.title"));
    private final TextField fund = new TextField(tr("prize.fund"));
    private final TextField shares = Fields.text(tr("prize.shares"), "50 / 25 / 25");
    private final MultiSelectComboBox<Entry> members;
    private final RecordForm<PrizePool> form;

    PrizeDialog(PrizeService prizes, StoredTournament event) {
        this.prizes = prizes;
        this.event = event;
        fund.getElement().setAttribute("inputmode", "decimal");
        members = new MultiSelectComboBox<>(
                tr("prize.members"), event.tournament().entries());
        members.setItemLabelGenerator(Entry::name);
        members.setHelperText(tr("prize.membersHelp"));
        form = new RecordForm<>(PrizePool.class)
                .bind("name", name)
                .bind("cents", fund, this::cents, cents -> Texts.number(cents / 100.0))
                .bind("percentages", shares, () -> Fields.numbers(shares), PrizeDialog::shares)
                .bind("people", members, this::people, this::entriesOf);
    }

    void add() {
        open(tr("prize.add"), tr("action.create"), () -> prizes.add(CurrentUser.actor(), event.id(), form.value()));
    }

    void edit(long id, PrizePool pool) {
        form.show(new PrizePool(pool.name(), pool.cents(), pool.percentages(), prizes.members(pool)));
        open(
                pool.name(),
                tr("action.save"),
                () -> prizes.replace(CurrentUser.actor(), event.id(), id, pool, form.value()));
    }

    static String shares(List<Integer> percentages) {
        return percentages.stream().map(String::valueOf).collect(joining(" / "));
    }

    private void open(String title, String action, Runnable save) {
        FormDialog dialog = new FormDialog(title, name, Fields.row(fund, shares), members);
        dialog.confirm(action, save);
        dialog.open();
    }

    private long cents() {
        long cents = Fields.cents(fund);
        if (cents <= 0 || cents > 100L * MAX_FUND) {
            throw ProblemException.invalid("prize.badFund", MAX_FUND);
        }
        return cents;
    }

    private Set<Long> people() {
        return members.getValue().stream().map(Entry::person).collect(toSet());
    }

    private Set<Entry> entriesOf(Set<Long> people) {
        return event.tournament().entries().stream()
                .filter(entry -> people.contains(entry.person()))
                .collect(toCollection(LinkedHashSet::new));
    }
}
