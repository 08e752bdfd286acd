package org.videau.app.cash.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.videau.app.cash.Balance;
import org.videau.app.cash.CashBox;
import org.videau.app.cash.CashService;
import org.videau.app.cash.Ledger;
import org.videau.app.cash.Payment;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerService;
import org.videau.app.prize.PrizeService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.Amounts;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.ListRow;
import org.videau.app.ui.kit.Notices;
import org.videau.app.ui.kit.Tags;
import org.videau.app.ui.kit.Texts;

/** One person at the cash box: what they owe and have won, line by line, and the button that settles it. */
@SpringComponent
public record BalanceDialog(CashService cash, PrizeService prizes, PlayerService players, Amounts amounts) {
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
            body.add(new HtmlFragment(lines(balance, open))
                    .onAction(payment -> change(() -> cash.strikeOut(CurrentUser.actor(), box, payment))));
            if (!open) {
                body.add(Blocks.hint(tr("cash.isClosed")));
                return;
            }
            cash.eventsOf(ledger.box()).stream()
                    .filter(event -> event.has(player.id()))
                    .forEach(this::offerSidePools);
            if (balance.owes() != 0) {
                offer(balance, false, balance.owes(), balance.owes() > 0 ? "cash.take" : "cash.refund");
            }
            if (balance.toCollect() != 0) {
                offer(balance, true, -balance.toCollect(), balance.toCollect() > 0 ? "cash.payPrize" : "cash.takeBack");
            }
            if (balance.isSettled()) {
                body.add(new HtmlFragment(Tags.good(tr("cash.settled"))));
            }
        }

        private void offerSidePools(StoredTournament event) {
            prizes.pools(event.id()).forEach((id, pool) -> {
                if (pool.side() && pool.hasFees() && event.status() != StoredTournament.Status.FINISHED) {
                    Checkbox joins = new Checkbox(
                            tr("cash.forPool", event.name(), pool.name()) + " · "
                                    + amounts.of(pool.fees().entry()),
                            prizes.members(pool).contains(player.id()));
                    joins.addValueChangeListener(ticked -> change(() ->
                            prizes.subscribe(CurrentUser.actor(), event.id(), id, player.id(), ticked.getValue())));
                    body.add(joins);
                }
            });
        }

        /** The amount can be changed, for a part payment. It keeps the direction of {@code due}. */
        private void offer(Balance balance, boolean prize, long due, String label) {
            TextField amount = Fields.amount(tr(label + "Amount"), Math.abs(due));
            body.add(Blocks.of(
                    "row settle",
                    amount,
                    Buttons.primary(
                            tr(label),
                            () -> change(() -> {
                                long cents = Fields.cents(amount);
                                long payment =
                                        cash.pay(CurrentUser.actor(), box, balance, prize, Long.signum(due) * cents);
                                Notices.undoable(
                                        tr(due > 0 ? "cash.tookFrom" : "cash.paidTo", amounts.of(cents), player.name()),
                                        () -> cash.strikeOut(CurrentUser.actor(), box, payment));
                                if (cash.ledger(CurrentUser.actor(), box)
                                        .of(player.id())
                                        .orElseThrow()
                                        .isSettled()) {
                                    dialog.close();
                                }
                            }))));
        }

        /** After a refusal too if the balance has moved, so that the dialog shows why. */
        private void change(Runnable change) {
            dialog.attempt(change);
            if (!shown.equals(cash.ledger(CurrentUser.actor(), box).of(player.id()))) {
                draw();
            }
        }

        private Element lines(Balance balance, boolean open) {

            List<Element> rows = new ArrayList<>();
            balance.charges()
                    .forEach(line -> rows.add(row(tr(line.what()), tr("cash.line.fee"), line.cents())
                            .element()));
            balance.prizes()
                    .forEach(line -> rows.add(row(tr(line.what()), tr("cash.line.prize"), line.cents())
                            .element()));

            for (Payment payment : balance.payments()) {
                Element row = row(
                                tr(
                                        payment.prize()
                                                ? payment.cents() < 0 ? "cash.line.prizePaid" : "cash.line.takenBack"
                                                : payment.cents() > 0 ? "cash.line.paid" : "cash.line.refunded"),
                                Texts.dateAndTime(payment.at()) + " · "
                                        + (payment.author().isEmpty() ? tr("cash.line.marked") : payment.author()),
                                Math.abs(payment.cents()))
                        .element()
                        .addClass("payment");
                if (open) {
                    row.expectFirst(".body")
                            .appendChild(
                                    HtmlFragment.button(payment.id(), "link").text(tr("cash.strikeOut")));
                }
                rows.add(row);
            }
            return new Element("div").appendChildren(rows);
        }

        private ListRow row(String title, String details, long cents) {
            return new ListRow(title).details(details).end(new Element("span").text(amounts.of(cents)));
        }
    }
}
