package org.videau.app.player;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.videau.app.i18n.LocalizedText;
import org.videau.app.problem.ProblemException;
import org.videau.rules.text.Names;

/** A list of players read from a file, with the rows that could not be read and those that are no player. */
public record Roster(List<Line> lines, List<LocalizedText> problems, List<RosterFile.Row> leftOut) {
    private static final Pattern LIST_MARK = Pattern.compile("^(?:#?\\d{1,4} ?[.)/:°–-] ?(?=\\p{L})|[-–•*·] )");
    private static final Pattern STATUS_HEADING = Pattern.compile("\\b(statut|status|etat|state)\\b");
    private static final Pattern NOT_COMING =
            Pattern.compile("(rembourse|annule|desinscrit)e?|refunded|cancell?ed|withdrawn");

    public record Line(int number, PlayerDraft player) {}

    public static Roster read(RosterFile file) {
        return read(file, RosterLayout.guess(file));
    }

    public static Roster read(RosterFile file, RosterLayout layout) {
        List<Line> lines = new ArrayList<>();
        List<LocalizedText> problems = new ArrayList<>();
        RosterFile.Row header = layout.firstRow() == 0 ? null : file.rows().get(layout.firstRow() - 1);
        List<RosterFile.Row> body =
                file.rows().subList(layout.firstRow(), file.rows().size());
        List<RosterFile.Row> leftOut = new ArrayList<>(file.rows().subList(0, layout.firstRow()));
        leftOut.removeIf(row -> row.equals(header) && (row.filledCells() > 1 || Column.isBareHeading(row.cell(0))));
        layout.undecided()
                .ifPresent(column -> problems.add(LocalizedText.of(
                        "roster.firstNamesOrClubs",
                        column + 1,
                        ColumnValues.of(body, column).cells().stream()
                                .findFirst()
                                .orElse(""))));
        for (RosterFile.Row row : body) {
            if ((header != null && row.cells().equals(header.cells())) || row.isDecoration()) {
                continue;
            }
            if (row.isRemark() || (header != null && isNotComing(row, header))) {
                leftOut.add(row);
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
        return new Roster(lines, problems, leftOut);
    }

    /** The players, or a refusal that names the first bad row: a roster is never half imported. */
    public List<PlayerDraft> players() {
        if (!problems.isEmpty()) {
            throw ProblemException.invalid("roster.refused", problems.get(0));
        }
        return lines.stream().map(Line::player).toList();
    }

    private static boolean isNotComing(RosterFile.Row row, RosterFile.Row header) {
        return IntStream.range(0, header.cells().size())
                .anyMatch(column -> STATUS_HEADING
                                .matcher(Names.fold(header.cell(column)))
                                .find()
                        && NOT_COMING.matcher(Names.fold(row.cell(column))).matches());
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
        if (ColumnValues.ADDRESS.matcher(name).find()) {
            throw ProblemException.invalid("roster.addressAsName");
        }
        return PlayerDraft.typed(name, layout.cell(row, Column.CLUB), layout.cell(row, Column.RATING))
                .withARealName();
    }

    private static String unmarked(String cell) {
        return LIST_MARK.matcher(cell).replaceFirst("");
    }
}
