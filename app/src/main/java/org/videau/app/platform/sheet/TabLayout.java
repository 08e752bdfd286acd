package org.videau.app.platform.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.app.platform.text.LocalizedText;

/** Parts the rows under a tab's headings from titles, totals and rules. */
final class TabLayout {
    /** Answered with a row, it leaves out that one and all below. */
    static final String END = "endsBefore";

    private final List<SheetRow> rows;
    private final Answers answers;
    private final HeadingRows headingRows;
    private final List<Block> blocks = new ArrayList<>();
    private final List<SheetRow> leftOut = new ArrayList<>();
    private final List<SheetRow> skipped = new ArrayList<>();
    private final List<Question> questions = new ArrayList<>();

    TabLayout(Tab tab, Answers answers) {
        this.rows = tab.rows().stream()
                .map(answers::mend)
                .filter(row -> !row.isDecoration())
                .toList();
        this.answers = answers;
        this.headingRows = new HeadingRows(rows);
        if (rows.isEmpty()) {
            return;
        }
        String key = tab.headingsKey();
        int header = answers.get(key).map(line -> indexOf(key, line)).orElseGet(headingRows::findHeader);
        int titles = header >= 0 ? header : answers.get(key).isPresent() ? 0 : headingRows.titleRows();
        List<String> headings = header < 0 ? List.of() : headingRows.headingsAt(header);
        List<SheetRow> body = new ArrayList<>();
        boolean ended = false;
        for (int index = 0; index < rows.size(); index++) {
            SheetRow row = rows.get(index);
            ended |= answers.get(END).filter(row.id()::equals).isPresent();
            if (index == header
                    || (index == header - 1 && headingRows.isUpperLevel(row))
                    || (header >= 0 && row.cells().equals(rows.get(header).cells()) && blocks.isEmpty())) {
                continue;
            }
            if (answers.skips(row)) {
                leftOut.add(row);
                skipped.add(row);
            } else if (!answers.keeps(row) && (ended || index < titles || row.isCommentOrTotal())) {
                leftOut.add(row);
            } else if (index > titles && !answers.keeps(row) && headingRows.startsABlock(index)) {
                close(headings, body);
                headings = headingRows.headingsAt(index);
                body = new ArrayList<>();
            } else {
                body.add(row);
            }
        }
        close(headings, body);
        if (answers.get(key).isEmpty()) {
            doubt(key, header, titles);
        }
    }

    List<Block> blocks() {
        return blocks;
    }

    List<SheetRow> leftOut() {
        return leftOut;
    }

    List<Question> questions() {
        return questions;
    }

    private int indexOf(String key, String line) {
        return line.equals("0")
                ? -1
                : IntStream.range(0, rows.size())
                        .filter(index ->
                                line.equals(String.valueOf(rows.get(index).line())))
                        .findFirst()
                        .orElseThrow(() -> Answers.bad(key, line));
    }

    private void close(List<String> headings, List<SheetRow> body) {
        int width = body.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        if (!body.isEmpty()) {
            blocks.add(new Block(
                    Stream.concat(
                                    headings.stream(),
                                    Collections.nCopies(Math.max(0, width - headings.size()), "").stream())
                            .toList(),
                    headings.size(),
                    body,
                    List.copyOf(skipped)));
        }
        skipped.clear();
    }

    /** Headings that Videau cannot read, or full rows above those that it can. */
    private void doubt(String key, int header, int titles) {
        if (header < 0
                && rows.get(titles).filled().stream().allMatch(Cells::isWords)
                && rows.get(titles).filled().size() > 1
                && headingRows.overOtherThanWords(titles).findAny().isPresent()) {
            SheetRow first = rows.get(titles);
            questions.add(new Question(
                    LocalizedText.of("sheet.ask.headings", first.label()),
                    rows.subList(titles, rows.size()),
                    List.of(Choice.of("sheet.yes", key, first.line()), Choice.of("sheet.no", key, 0))));
        }
        List<SheetRow> above = leftOut.stream()
                .filter(row -> header >= 0
                        && row.line() < rows.get(header).line()
                        && !answers.skips(row)
                        && !HeadingRows.isTitle(row)
                        && row.filled().size() > 1
                        && row.filled().size() * 3 > rows.get(header).filled().size() * 2
                        && !Heading.of(row.filled().get(0)).isKnown())
                .toList();
        if (!above.isEmpty()) {
            questions.add(new Question(
                    LocalizedText.of("sheet.ask.above"),
                    above,
                    List.of(
                            Choice.forRows("sheet.keep", above, Answers.KEEP),
                            Choice.forRows("sheet.skip", above, Answers.SKIP))));
        }
    }
}
