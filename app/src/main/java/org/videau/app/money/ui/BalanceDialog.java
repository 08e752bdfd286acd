package org.videau.app.money.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.event.StoredTournament;
import org.videau.app.money.Balance;
import org.videau.app.money.CashBox;
import org.videau.app.money.CashService;
import org.videau.app.money.Ledger;
import org.videau.app.money.PaymentId;
import org.videau.app.money.PrizeService;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.ui.Amounts;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Notices;
import org.videau.app.platform.ui.kit.Tags;

/** One person at the cash box: what they owe and have won, line by line, and the button that settles it. */
@SpringComponent
public record BalanceDialog(
        CashService cash, PrizeService prizes, PlayerService players, Amounts amounts, BalanceLines lines) {
    public void open(CashBox box, long player) {
        new Opened(box, players.get(player)).show();
    }

    private final class Opened {
        private final CashBox box;
        private final Player player;
        private final Div body = Blocks.stack();
        private final FormDialog dialog;
        private Optional<Balance> shown = Optional.empty();

        Opened(CashBox box, Player player) {
            this.box = box;
            this.player = player;
            this.dialog = new FormDialog(player.name(), body);
        }

        void show() {
            draw();
            dialog.open();
        }

        private void draw() {
            Ledger ledger = cash.ledger(CurrentUser.actor(), box);
            Balance balance = ledger.of(player.id()).orElse(new Balance(player, List.of(), List.of(), List.of()));
            shown = Optional.of(balance);
            boolean open = ledger.closing().isEmpty();
            body.removeAll();
            body.add(new HtmlFragment(new Element("div").appendChildren(lines.of(balance, open)))
                    .onAction(
                            payment -> change(() -> cash.strikeOut(CurrentUser.actor(), box, new PaymentId(payment)))));
            if (!open) {
                body.add(Blocks.hint(tr("cash.isClosed")));
                return;
            }
            cash.eventsOf(ledger.box()).stream()
                    .filter(event -> event.has(player.id()))
                    .forEach(this::offerSidePools);
            if (balance.isSettled()) {
                body.add(new HtmlFragment(Tags.good(tr("cash.settled"))));
            } else {
                offer(balance);
            }
        }

        private void offerSidePools(StoredTournament event) {
            prizes.pools(event.id()).forEach((id, pool) -> {
                if (pool.side() && pool.hasFees() && event.status() != StoredTournament.Status.FINISHED) {
                    Checkbox joins = new Checkbox(
                            tr("cash.forPool", event.name(), PrizeDrawing.nameOf(event, pool)) + " · "
                                    + amounts.of(pool.fees().entry()),
                            prizes.members(pool).contains(player.id()));
                    joins.addValueChangeListener(ticked -> change(() ->
                            prizes.subscribe(CurrentUser.actor(), event.id(), id, player.id(), ticked.getValue())));
                    body.add(joins);
                }
            });
        }

        /** The amount can be changed, for a part payment. More than is due asks first. */
        private void offer(Balance balance) {
            long due = Math.abs(balance.net());
            String label = BalanceWords.Due.of(balance).action();
            TextField amount = Fields.amount(tr(label + "Amount"), due);
            body.add(Blocks.of(
                    "row settle",
                    amount,
                    Buttons.primary(
                            tr(label),
                            () -> change(() -> {
                                long cents = Fields.cents(amount);
                                if (cents > due) {
                                    FormDialog.ask(
                                            player.name(),
                                            tr("cash.moreThanDue", amounts.of(cents), amounts.of(cents - due)),
                                            tr("cash.noteAnyway"),
                                            () -> change(() -> settle(balance, cents)));
                                } else {
                                    settle(balance, cents);
                                }
                            }))));
        }

        private void settle(Balance balance, long cents) {
            List<PaymentId> payments = cash.settle(CurrentUser.actor(), box, balance, cents);
            Notices.undoable(
                    tr(balance.net() > 0 ? "cash.tookFrom" : "cash.paidTo", amounts.of(cents), player.name()),
                    () -> payments.forEach(payment -> cash.strikeOut(CurrentUser.actor(), box, payment)));
            if (cents == Math.abs(balance.net())) {
                dialog.close();
            }
        }

        /** After a refusal too if the balance has moved, so that the dialog shows why. */
        private void change(Runnable change) {
            dialog.attempt(change);
            if (!shown.equals(cash.ledger(CurrentUser.actor(), box).of(player.id()))) {
                draw();
            }
        }
    }
}
