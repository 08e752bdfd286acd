package org.videau.app.cash.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.stream.Stream;
import org.videau.app.cash.Balance;
import org.videau.app.ui.Amounts;

/** What is to be done about someone's money. */
@SpringComponent
public record BalanceWords(Amounts amounts) {
    public String of(Balance balance) {
        Stream<String> fees = Stream.of(balance.owes())
                .filter(cents -> cents != 0)
                .map(cents -> tr(cents > 0 ? "cash.owes" : "cash.refundDue", amounts.of(Math.abs(cents))));
        Stream<String> prizes = Stream.of(balance.toCollect())
                .filter(cents -> cents != 0)
                .map(cents -> tr(cents > 0 ? "cash.prizeDue" : "cash.overpaid", amounts.of(Math.abs(cents))));
        return balance.isSettled()
                ? tr("cash.settled")
                : Stream.concat(fees, prizes).collect(joining(" · "));
    }
}
