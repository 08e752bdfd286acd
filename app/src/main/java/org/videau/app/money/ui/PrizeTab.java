package org.videau.app.money.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.ui.TournamentTab;
import org.videau.app.money.PrizeService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** Who wins what. */
@SpringComponent
@Order(90)
record PrizeTab(PrizeService prizes, PrizeDrawing drawing) implements TournamentTab {
    private static final String ADD = "add";
    private static final String EDIT = "edit ";
    private static final String DELETE = "delete ";

    @Override
    public String name() {
        return "prizes";
    }

    @Override
    public String title() {
        return tr("prize.title");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return CurrentUser.may(Right.ORGANISE) || !prizes.pools(event.id()).isEmpty();
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        Element funds = new Element("div");
        boolean organiser = CurrentUser.may(Right.ORGANISE);
        prizes.pools(event.id()).forEach((id, pool) -> {
            Element heading = HtmlFragment.element("div", "row baseline")
                    .appendChild(new Element("h2").text(PrizeDrawing.nameOf(event, pool)))
                    .appendChild(HtmlFragment.hint(drawing.summary(event, pool)));
            if (organiser) {
                heading.appendChild(
                                HtmlFragment.button(EDIT + id.value(), "link").text(tr("action.edit")))
                        .appendChild(
                                HtmlFragment.button(DELETE + id.value(), "link").text(tr("action.delete")));
            }
            funds.appendChild(heading).appendChild(drawing.of(event, pool));
        });
        if (funds.childrenSize() == 0) {
            funds.appendChild(HtmlFragment.empty(tr("prize.none")));
        }
        return organiser
                ? funds.appendChild(new Element("p")
                        .appendChild(HtmlFragment.button(ADD, "soft").text(tr("prize.add"))))
                : funds;
    }

    @Override
    public void act(StoredTournament shown, String button) {
        if (!CurrentUser.may(Right.ORGANISE)) {
            return;
        }
        if (button.equals(ADD)) {
            new PrizeDialog(prizes, shown).add();
        }
        prizes.pools(shown.id()).forEach((id, pool) -> {
            if (button.equals(EDIT + id.value())) {
                new PrizeDialog(prizes, shown).edit(id, pool);
            } else if (button.equals(DELETE + id.value())) {
                FormDialog.ask(
                        pool.name(),
                        tr("prize.deleteHelp", pool.name()),
                        tr("action.delete"),
                        () -> prizes.remove(CurrentUser.actor(), shown.id(), id));
            }
        });
    }
}
