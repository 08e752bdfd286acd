package org.videau.app.desk.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.videau.app.desk.Exports;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.money.PrizeService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.sheet.Spreadsheet;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Downloads;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.app.platform.ui.kit.Texts;

/** Offers the printouts and the spreadsheets. */
@SpringComponent
@Order(30)
record ExportExtension(TournamentService tournaments, PrizeService prizes) implements TournamentPageExtension {
    private static final int MOST_OTHER_EVENTS = 12;

    @Override
    public List<Offer> eventOffers(StoredTournament event) {
        return event.tournament().isDrawn() || CurrentUser.may(Right.ORGANISE)
                ? List.of(new Offer(
                        "export", tr("paper.title"), Offer.Weight.QUIET, () -> offer(tournaments.get(event.id()))))
                : List.of();
    }

    private void offer(StoredTournament event) {
        FormDialog dialog = new FormDialog(tr("paper.title"), new H3(tr("paper.print")));
        for (Printout printout : Printout.values()) {
            if (printout.appliesTo(event, prizes)) {
                dialog.add(new Anchor(
                        "print/" + event.id() + "/" + printout.route(), tr("paper." + printout), AnchorTarget.BLANK));
            }
        }
        if (event.hasAResult()) {
            dialog.add(Blocks.row(dialog.choice(tr("paper.asText"), () -> showAsText(event))));
        }
        List<Spreadsheet> tables = Exports.of(event, meeting -> event.boardsAt(meeting), Texts.locale());
        dialog.add(
                new H3(tr("paper.export")),
                Downloads.link(tr("paper.workbook"), event.name() + ".xlsx", () -> Spreadsheet.xlsx(tables)));
        tables.forEach(table -> dialog.add(Downloads.link(
                table.title() + " (CSV)",
                event.name() + " " + table.title() + ".csv",
                () -> table.csv(Texts.locale()))));
        dialog.open();
    }

    /** With the other events of its day that have results, unless it is a league. */
    private void showAsText(StoredTournament event) {
        Stream<StoredTournament> others = tournaments.all().stream()
                .filter(other -> !other.id().equals(event.id())
                        && other.date().equals(event.details().date())
                        && !event.details().league())
                .limit(MOST_OTHER_EVENTS)
                .map(other -> tournaments.get(other.id()))
                .filter(other -> !other.details().league() && other.tournament().hasAMatchPlayed());
        new FormDialog(
                        tr("paper.asText"),
                        Blocks.toCopy(EveningText.of(
                                Stream.concat(Stream.of(event), others).toList())))
                .open();
    }
}
