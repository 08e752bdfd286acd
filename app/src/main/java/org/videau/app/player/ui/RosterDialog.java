package org.videau.app.player.ui;

import static java.util.stream.Collectors.joining;
import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextArea;
import com.vaadin.flow.data.value.ValueChangeMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.videau.app.player.Column;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.player.Roster;
import org.videau.app.player.RosterFile;
import org.videau.app.player.RosterLayout;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.DataTable;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FileDrop;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.HtmlFragment;
import org.videau.app.ui.kit.Tags;

/** Takes a pasted list or a file, and shows what would be imported before anything is. */
public final class RosterDialog {
    private static final int PREVIEW_ROWS = 200;
    private static final int PROBLEMS_SHOWN = 10;
    private static final int LIKELY_OFFERED = 3;

    private final PlayerService players;
    private final Div preview = Blocks.stack();
    private final FormDialog dialog;
    private final Button confirm;

    /** The rows, by their place in the list, that the organiser has said are a known player. */
    private final Map<Integer, Player> recognised = new HashMap<>();

    private RosterFile file = RosterFile.paste("");
    private RosterLayout layout = RosterLayout.guess(file);

    private RosterDialog(PlayerService players, Consumer<List<PlayerDraft>> importer) {
        this.players = players;
        TextArea pasted = new TextArea(tr("roster.paste"));
        pasted.setValueChangeMode(ValueChangeMode.LAZY);
        pasted.setMinRows(4);
        pasted.setMaxRows(7);
        dialog = new FormDialog(tr("roster.open"), pasted).wide();
        confirm = dialog.confirm(
                tr("roster.import", 0),
                () -> importer.accept(recognising(Roster.read(file, layout).players())));
        confirm.setEnabled(false);
        pasted.addValueChangeListener(typed -> load(() -> RosterFile.paste(typed.getValue())));
        dialog.add(
                FileDrop.of(tr("roster.upload"), RosterFile.MAX_MEGABYTES, bytes -> load(() -> RosterFile.read(bytes))),
                preview);
        pasted.focus();
    }

    public static void open(PlayerService players, Consumer<List<PlayerDraft>> importer) {
        new RosterDialog(players, importer).dialog.open();
    }

    private void load(Supplier<RosterFile> source) {
        preview.removeAll();
        confirm.setEnabled(false);
        dialog.attempt(() -> {
            file = source.get();
            show(RosterLayout.guess(file));
        });
    }

    private List<PlayerDraft> recognising(List<PlayerDraft> drafts) {
        return IntStream.range(0, drafts.size())
                .mapToObj(index -> Optional.ofNullable(recognised.get(index))
                        .map(known -> new PlayerDraft(known.name(), known.club(), known.startingRating()))
                        .orElse(drafts.get(index)))
                .toList();
    }

    private void show(RosterLayout next) {
        layout = next;
        recognised.clear();
        draw();
    }

    private void draw() {
        preview.removeAll();
        if (file.rows().isEmpty()) {
            return;
        }
        Roster roster = Roster.read(file, layout);
        List<PlayerDraft> drafts =
                recognising(roster.lines().stream().map(Roster.Line::player).toList());
        List<PlayerService.Match> matches = players.preview(drafts);
        preview.add(columnChoices());
        roster.problems().stream()
                .limit(PROBLEMS_SHOWN)
                .forEach(problem -> preview.add(Blocks.of("error", new Text(tr(problem)))));
        layout.undecided()
                .ifPresent(column -> preview.add(Blocks.row(
                        Buttons.plain(tr("roster.areFirstNames"), () -> show(layout.with(column, Column.FIRST_NAME))),
                        Buttons.plain(tr("roster.areClubs"), () -> show(layout.with(column, Column.CLUB))))));
        roster.leftOut().stream()
                .limit(PREVIEW_ROWS)
                .forEach(row -> preview.add(Blocks.hint(tr(
                        "roster.leftOut",
                        String.valueOf(row.line()),
                        row.cells().stream().filter(cell -> !cell.isEmpty()).collect(joining(" · "))))));
        preview.add(table(roster, drafts, matches));
        confirm.setText(tr(
                "roster.import",
                matches.stream()
                        .filter(match -> match != PlayerService.Match.REPEATED)
                        .count()));
        confirm.setEnabled(roster.problems().isEmpty());
    }

    private HtmlFragment table(Roster roster, List<PlayerDraft> drafts, List<PlayerService.Match> matches) {
        DataTable table = new DataTable(
                tr("roster.preview"), tr("roster.line"), tr("field.name"), tr("field.club"), tr("field.rating"), "");
        List<Runnable> choices = new ArrayList<>();
        for (int index = 0; index < Math.min(matches.size(), PREVIEW_ROWS); index++) {
            int row = index;
            PlayerDraft player = drafts.get(row);
            Element verdict = new Element("div")
                    .appendChild(
                            matches.get(row) == PlayerService.Match.NEW
                                    ? Tags.plain(tr("roster.match.NEW"))
                                    : Tags.good(tr("roster.match." + matches.get(row))));
            for (Player likely : players.lookUp(player).likely().stream()
                    .limit(LIKELY_OFFERED)
                    .toList()) {
                verdict.appendChild(
                        HtmlFragment.button(choices.size(), "link").text(tr("roster.isKnown", likely.nameAndClub())));
                choices.add(() -> recognised.put(row, likely));
            }
            if (recognised.containsKey(row)) {
                verdict.appendChild(HtmlFragment.button(choices.size(), "link").text(tr("action.undo")));
                choices.add(() -> recognised.remove(row));
            }
            table.row(
                    roster.lines().get(row).number(),
                    player.name(),
                    player.club(),
                    Objects.<Object>requireNonNullElse(player.startingRating(), ""),
                    verdict);
        }
        return new HtmlFragment(table.element()).onAction(choice -> {
            choices.get((int) choice).run();
            draw();
        });
    }

    private Div columnChoices() {
        Div choices = Blocks.of("row columns");
        List<String> sample =
                file.rows().get(Math.max(0, layout.firstRow() - 1)).cells();
        for (int index = 0; index < layout.columns().size(); index++) {
            int column = index;
            String heading = column < sample.size() ? sample.get(column) : "";
            Select<Column> choice = Fields.choice(
                    heading.isEmpty() ? tr("roster.columnNumber", column + 1) : heading,
                    List.of(Column.values()),
                    layout.columns().get(column),
                    meaning -> tr("roster.column." + meaning));
            choice.addValueChangeListener(chosen -> show(layout.with(column, chosen.getValue())));
            choices.add(choice);
        }
        IntegerField skipped = Fields.integer(
                tr("roster.skip"), layout.firstRow(), 0, file.rows().size());
        skipped.addValueChangeListener(typed -> dialog.attempt(() -> show(layout.startingAt(Fields.valueOf(skipped)))));
        choices.add(skipped);
        return choices;
    }
}
