package org.videau.app.cash.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.cash.CashService;
import org.videau.app.cash.OwnBalances;
import org.videau.app.selfservice.LinkHolder;
import org.videau.app.selfservice.ui.PersonalSection;
import org.videau.app.ui.Amounts;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.kit.Card;
import org.videau.app.ui.kit.HtmlFragment;

/** A person's own balance, on their page. */
@SpringComponent
record OwnMoney(OwnBalances balances, BalanceLines lines, Amounts amounts, LiveUpdates live)
        implements PersonalSection {
    @Override
    public List<Component> ahead(LinkHolder me) {
        HtmlFragment section = new HtmlFragment();
        live.follow(section, CashService.MONEY, () -> {
            List<Element> cards = balances.of(me).stream().map(this::card).toList();
            section.setVisible(!cards.isEmpty());
            section.show(HtmlFragment.element("div", "stack").appendChildren(cards));
        });
        return List.of(section);
    }

    private Element card(OwnBalances.InBox own) {
        long net = own.balance().net();
        Card card = new Card(
                net == 0
                        ? tr("cash.youAreSettled")
                        : tr(net > 0 ? "cash.youOwe" : "cash.youAreOwed", amounts.of(Math.abs(net))));
        card.element().appendChild(HtmlFragment.hint(own.name()));
        return card.rows(net == 0 ? List.of() : lines.of(own.balance(), false)).element();
    }
}
