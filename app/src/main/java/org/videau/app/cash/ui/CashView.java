package org.videau.app.cash.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.router.RouteParameters;
import com.vaadin.flow.shared.Registration;
import jakarta.annotation.security.RolesAllowed;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.cash.CashBox;
import org.videau.app.cash.CashService;
import org.videau.app.cash.Ledger;
import org.videau.app.ui.Amounts;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.LiveUpdates;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.NotFoundView;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Notices;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.text.Names;

/** A cash box: who still has something to settle, and what should be in it. */
@Route(value = "cash/:kind/:id(\\d{1,18})", layout = MainLayout.class)
@RolesAllowed("ORGANISER")
public final class CashView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient CashService cash;
    private final transient CashSheet sheet;
    private final transient BalanceWords words;
    private final transient Amounts amounts;
    private final transient LiveUpdates live;
    private final Div heading = new Div();
    private final HtmlFragment figures = new HtmlFragment();
    private final HtmlFragment people = new HtmlFragment();
    private final HtmlFragment totals = new HtmlFragment();
    private final TextField search = Fields.search(tr("player.find"), typed -> Notices.attempt(this::refresh));
    private Registration following = () -> {};
    private transient CashBox box = new CashBox(CashBox.Kind.TOURNAMENT, 0);
    private transient List<Object> headingShown = List.of();

    CashView(
            CashService cash,
            CashSheet sheet,
            BalanceWords words,
            Amounts amounts,
            LiveUpdates live,
            BalanceDialog dialog) {
        this.cash = cash;
        this.sheet = sheet;
        this.words = words;
        this.amounts = amounts;
        this.live = live;
        addClassName("cash");
        add(
                heading,
                figures,
                Blocks.of("toolbar", search),
                people.onAction(player -> dialog.open(box, player)),
                totals);
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        NotFoundView.unlessFound(navigation, () -> {
            RouteParameters address = navigation.getRouteParameters();
            box = cash.ledger(
                            CurrentUser.actor(),
                            CashBox.at(
                                    address.get("kind").orElseThrow(),
                                    address.getLong("id").orElseThrow()))
                    .box();
            following.remove();
            following = live.follow(this, CashService.MONEY, () -> Notices.attempt(this::refresh));
        });
    }

    private void refresh() {
        Ledger ledger = cash.ledger(CurrentUser.actor(), box);
        showHeading(ledger);
        Element top = HtmlFragment.element("dl", "figures");
        Stream.of(
                        Map.entry("cash.inTheBox", ledger.inTheBox()),
                        Map.entry("cash.toComeIn", ledger.stillToComeIn()),
                        Map.entry("cash.toGoOut", ledger.stillToGoOut()),
                        Map.entry("cash.clubShare", ledger.clubShare()))
                .forEach(figure -> top.appendElement("div")
                        .addClass("card")
                        .appendChild(new Element("dt").text(tr(figure.getKey())))
                        .appendElement("dd")
                        .text(amounts.of(figure.getValue())));
        figures.show(top);
        DataTable table = new DataTable(
                tr("cash.title"), tr("field.name"), tr("cash.charged"), tr("cash.paid"), tr("cash.won"), "");
        ledger.balances().stream()
                .filter(balance -> Names.matches(balance.player().name(), search.getValue()))
                .forEach(balance -> table.row(
                        balance.player().name(),
                        amounts.of(balance.charged()),
                        amounts.of(balance.feesPaid() - balance.refunded()),
                        balance.won() == 0 ? "" : amounts.of(balance.won()),
                        HtmlFragment.button(balance.player().id(), balance.isSettled() ? "link" : "soft")
                                .text(words.of(balance))));
        people.show(
                ledger.balances().isEmpty()
                        ? HtmlFragment.empty(tr("cash.nobody"))
                        : table.onlyWhenWide(1, 2, 3).element().addClass("people"));
        totals.show(sheet.totals(ledger));
    }

    /** Its buttons stay in place while results come in. */
    private void showHeading(Ledger ledger) {
        List<Object> next = List.of(box, ledger.name(), ledger.closing());
        if (!next.equals(headingShown)) {
            headingShown = next;
            boolean closed = ledger.closing().isPresent();
            heading.removeAll();
            heading.add(Blocks.heading(
                    tr(closed ? "cash.closedTitle" : "cash.title"),
                    ledger.name(),
                    new Anchor("print/" + box.route(), tr("cash.print"), AnchorTarget.BLANK),
                    closed
                            ? Buttons.plain(tr("cash.reopen"), () -> cash.reopen(CurrentUser.actor(), box))
                            : Buttons.plain(tr("cash.close"), this::askForTheCount)));
        }
    }

    private void askForTheCount() {
        Ledger ledger = cash.ledger(CurrentUser.actor(), box);
        long unsettled = ledger.balances().stream()
                .filter(balance -> !balance.isSettled())
                .count();
        TextField counted = Fields.amount(tr("cash.counted"), 0);
        counted.setHelperText(tr("cash.countedHelp"));
        FormDialog dialog = new FormDialog(
                tr("cash.close"), new Paragraph(tr("cash.expected", amounts.of(ledger.inTheBox()))), counted);
        if (unsettled > 0) {
            dialog.add(Blocks.of("question", new Text(tr("cash.unsettled", unsettled))));
        }
        if (ledger.notAwarded() > 0) {
            dialog.add(Blocks.of("question", new Text(tr("cash.fundsLeft", amounts.of(ledger.notAwarded())))));
        }
        dialog.confirm(tr("cash.close"), () -> cash.closeAsShown(CurrentUser.actor(), ledger, Fields.cents(counted)));
        counted.focus();
        dialog.open();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("cash.title"));
    }
}
