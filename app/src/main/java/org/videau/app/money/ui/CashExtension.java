package org.videau.app.money.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.money.CashBox;
import org.videau.app.money.CashService;
import org.videau.app.money.PrizeService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.rules.tournament.Pairing;

/** The way to the cash box, once anything is charged. */
@SpringComponent
@Order(25)
record CashExtension(CashService cash, PrizeService prizes) implements TournamentPageExtension {
    @Override
    public List<Component> eventActions(StoredTournament event) {
        CashBox box = cash.boxOf(event.id());
        return CurrentUser.may(Right.ORGANISE) && cash.isInUse(box)
                ? List.of(new Anchor(box.route(), tr("cash.title")))
                : List.of();
    }

    @Override
    public List<Component> matchNotices(StoredTournament event, Pairing pairing, FormDialog dialog) {
        boolean paidOut = pairing.result().isPresent()
                && !prizes.pools(event.id()).isEmpty()
                && CurrentUser.may(Right.ORGANISE)
                && cash.ledger(CurrentUser.actor(), cash.boxOf(event.id())).balances().stream()
                        .anyMatch(balance -> balance.prizesPaid() > 0
                                && balance.prizes().stream()
                                        .anyMatch(line -> line.event().equals(event.id())));
        return paidOut ? List.of(Blocks.of("question", new Text(tr("cash.alreadyPaidOut")))) : List.of();
    }
}
