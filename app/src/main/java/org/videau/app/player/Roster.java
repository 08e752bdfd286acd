package org.videau.app.player;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.videau.app.i18n.LocalizedText;
import org.videau.app.problem.ProblemException;
import org.videau.rules.text.Names;

/** A list of players read from a file, with the rows that could not be read. */
public record Roster(List<Line> lines, List<LocalizedText> problems) {
    private static final Pattern LIST_MARK = Pattern.compile("^(?:#?\\d{1,4} ?[.)/:°–-] ?(?=\\p{L})|[-–•*·] )");
    private static final Pattern FOOTER = Pattern.compile(
            "(total|totaux|sum|somme|moyenne|average)( general)?( \\d.*)?|\\d+ (rows?|lignes?|joueurs|players|inscrits|participants)");

    public record Line(int number, PlayerDraft player) {}

    public static Roster read(RosterFile file) {
        return read(file, RosterLayout.guess(file));
    }

    public static Roster read(RosterFile file, RosterLayout layout) {
        List<Line> lines = new ArrayList<>();
        List<LocalizedText> problems = new ArrayList<>();
        RosterFile.Row header = layout.firstRow() == 0 ? null : file.rows().get(layout.firstRow() - 1);
        for (RosterFile.Row row :
                file.rows().subList(layout.firstRow(), file.rows().size())) {
            if ((header != null && row.cells().equals(header.cells())) || isRemark(row)) {
                continue;
            }
            try {
                requireNoOverflow(row, header);
                lines.add(new Line(row.line(), player(row, layout)));
            } catch (ProblemException problem) {
                problems.add(LocalizedText.of("roster.row", String.valueOf(row.line()), problem.reason()));
            }
        }
        if (lines.isEmpty() && problems.isEmpty()) {
            problems.add(LocalizedText.of("roster.empty"));
        }
        return new Roster(lines, problems);
    }

    /** The players, or a refusal that names the first bad row: a roster is never half imported. */
    public List<PlayerDraft> players() {
        if (!problems.isEmpty()) {
            throw ProblemException.invalid("roster.refused", problems.get(0));
        }
        return lines.stream().map(Line::player).toList();
    }

    private static boolean isRemark(RosterFile.Row row) {
        String first =
                row.cells().stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        return first.startsWith("# ")
                || first.startsWith("```")
                || FOOTER.matcher(Names.fold(first)).matches()
                || row.cells().stream().allMatch(cell -> cell.matches("[-=_: ]*"));
    }

    /** A stray separator shifts the cells after it, and would put half a name in the club. */
    private static void requireNoOverflow(RosterFile.Row row, RosterFile.@Nullable Row header) {
        if (header != null
                && header.filledCells() > 1
                && row.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isEmpty())) {
            throw ProblemException.invalid("roster.overflow");
        }
    }

    private static PlayerDraft player(RosterFile.Row row, RosterLayout layout) {
        String name = unmarked(layout.cell(row, Column.FIRST_NAME)) + " " + unmarked(layout.cell(row, Column.NAME));
        return PlayerDraft.typed(name, layout.cell(row, Column.CLUB), layout.cell(row, Column.RATING));
    }

    private static String unmarked(String cell) {
        return LIST_MARK.matcher(cell).replaceFirst("");
    }
}
