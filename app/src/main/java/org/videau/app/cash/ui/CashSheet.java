package org.videau.app.cash.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.cash.Ledger;
import org.videau.app.ui.Amounts;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Texts;

/** A cash box added up, for its screen and for paper. */
@SpringComponent
public record CashSheet(Amounts amounts, BalanceWords words) {
    /** The sheet for closing the box. Only an organiser gets a ledger. */
    public Element of(Ledger ledger) {
        DataTable people = new DataTable(
                tr("nav.players"),
                tr("field.name"),
                tr("cash.charged"),
                tr("cash.paid"),
                tr("cash.won"),
                tr("cash.prizesPaid"),
                "");
        ledger.balances()
                .forEach(balance -> people.row(
                        balance.player().name(),
                        amounts.of(balance.charged()),
                        amounts.of(balance.feesPaid() - balance.refunded()),
                        amounts.of(balance.won()),
                        amounts.of(balance.prizesPaid()),
                        balance.isSettled() ? "" : words.of(balance)));
        return HtmlFragment.element("div", "stack cash")
                .appendChild(totals(ledger))
                .appendChild(people.element().addClass("people"))
                .appendChild(HtmlFragment.element("p", "signature").text(tr("paper.signature")));
    }

    /** The two columns come to the same sum: what has passed through the box, and whose it is. */
    Element totals(Ledger ledger) {
        DataTable box = new DataTable(tr("cash.inTheBox"), tr("cash.movements"), "");
        box.row(tr("cash.feesPaid"), amounts.of(ledger.feesPaid()));
        box.row(tr("cash.refunds"), amounts.of(-ledger.refunded()));
        box.row(tr("cash.prizesPaid"), amounts.of(-ledger.prizesPaid()));
        box.row(tr("cash.inTheBox"), amounts.of(ledger.inTheBox())).addClass("total");
        ledger.closing().ifPresent(closing -> {
            box.row(
                    tr("cash.countedBy", closing.author(), Texts.dateAndTime(closing.at())),
                    amounts.of(closing.counted()));
            box.row(tr("cash.difference"), amounts.of(closing.counted() - ledger.inTheBox()))
                    .addClass("total");
        });
        DataTable owners = new DataTable(tr("cash.whose"), tr("cash.whose"), "");
        owners.row(tr("cash.clubShare"), amounts.of(ledger.clubShare()));
        Stream.of(
                        Map.entry("cash.added", -ledger.added()),
                        Map.entry("cash.notAwarded", ledger.notAwarded()),
                        Map.entry("cash.toGoOut", ledger.stillToGoOut()),
                        Map.entry("cash.toComeIn", -ledger.stillToComeIn()))
                .filter(line -> line.getValue() != 0)
                .forEach(line -> owners.row(tr(line.getKey()), amounts.of(line.getValue())));
        owners.row(
                        tr("cash.inTheBox"),
                        amounts.of(ledger.clubShare()
                                - ledger.added()
                                + ledger.notAwarded()
                                + ledger.stillToGoOut()
                                - ledger.stillToComeIn()))
                .addClass("total");
        return HtmlFragment.element("div", "totals").appendChild(box.element()).appendChild(owners.element());
    }
}
