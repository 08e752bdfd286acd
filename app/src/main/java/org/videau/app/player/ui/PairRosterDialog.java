package org.videau.app.player.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.TextArea;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.videau.app.player.PairRoster;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.RosterFile;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FileDrop;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Tags;

/** Takes a pasted list of pairs or a file, and shows what would be entered before anything is. */
public final class PairRosterDialog {
    private static final int PROBLEMS_SHOWN = 10;

    private final PlayerService players;
    private final Div preview = Blocks.stack();
    private final FormDialog dialog;
    private final Button confirm;
    private List<List<PlayerDraft>> pairs = List.of();

    private PairRosterDialog(PlayerService players, Consumer<List<List<PlayerDraft>>> importer) {
        this.players = players;
        TextArea pasted = Fields.paste(tr("pair.paste"), text -> load(() -> RosterFile.paste(text)));
        dialog = new FormDialog(
                        tr("roster.open"),
                        pasted,
                        FileDrop.of(
                                tr("roster.upload"),
                                RosterFile.MAX_MEGABYTES,
                                bytes -> load(() -> RosterFile.read(bytes))),
                        preview)
                .wide();
        confirm = dialog.confirm(tr("pair.enterAll"), () -> importer.accept(pairs));
        confirm.setEnabled(false);
        pasted.focus();
    }

    public static void open(PlayerService players, Consumer<List<List<PlayerDraft>>> importer) {
        new PairRosterDialog(players, importer).dialog.open();
    }

    private void load(Supplier<RosterFile> source) {
        preview.removeAll();
        confirm.setEnabled(false);
        dialog.attempt(() -> {
            PairRoster roster = PairRoster.read(source.get());
            roster.problems().stream()
                    .limit(PROBLEMS_SHOWN)
                    .forEach(problem -> preview.add(Blocks.of("error", new Text(tr(problem)))));
            roster.leftOut().stream()
                    .limit(RosterPreview.ROWS_SHOWN)
                    .forEach(row -> preview.add(RosterDialog.leftOut(row)));
            DataTable table =
                    new DataTable(tr("roster.preview"), tr("roster.line"), tr("field.name"), tr("pair.partner"));
            roster.lines().stream()
                    .limit(RosterPreview.ROWS_SHOWN)
                    .forEach(line -> table.row(
                            line.number(),
                            person(line.people().get(0)),
                            line.people().size() > 1 ? person(line.people().get(1)) : tr("pair.alone")));
            preview.add(new HtmlFragment(table.element()));
            if (roster.problems().isEmpty()) {
                pairs = roster.pairs();
                confirm.setEnabled(true);
            }
        });
    }

    /** A name that is nearly a known one is pointed out, to be put right in the list. */
    private Element person(PlayerDraft draft) {
        Element cell = new Element("div").text(draft.name() + " ");
        if (players.lookUp(draft).exact().isPresent()) {
            return cell.appendChild(Tags.good(tr("roster.match.KNOWN")));
        }
        cell.appendChild(Tags.plain(tr("roster.match.NEW")));
        players.lookUp(draft).likely().stream()
                .findFirst()
                .ifPresent(near -> cell.appendChild(HtmlFragment.hint(tr("pair.nearName", near.nameAndClub()))));
        return cell;
    }
}
