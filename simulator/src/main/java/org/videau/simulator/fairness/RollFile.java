package org.videau.simulator.fairness;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.videau.rules.board.Roll;
import org.videau.rules.text.Names;
import org.videau.rules.text.PlainText;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.report.Words;

/** Reads rolls that a club has typed, or takes them from a match transcript. */
public final class RollFile {
    private static final Pattern TRANSCRIPT = Pattern.compile("(?im)\\A\\s*\\(\\s*;|^\\h*Game +\\d+\\h*$[^:]*:");
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:[.,]0+\\b)?");
    /** A cell with nothing but dice in it, which makes its line a damaged roll and not a title. */
    private static final Pattern DICE_CELL = Pattern.compile("(^|[,;\t])\\h*[1-6]{1,2}\\h*($|[,;\t])");

    private static final Pattern ENDS_IN_A_ROLL = Pattern.compile("[\\p{L}:]\\h+[1-6][ -]?[1-6]\\h*$");
    private static final Pattern DATE = Pattern.compile(
            "\\h*(\\d{1,2}([/.-])\\d{1,2}\\2(20)?\\d\\d|20\\d\\d-\\d\\d-\\d\\d)([ T]\\d\\d?:[\\d:]+)?[\\h,;]*");
    private static final Pattern TALLY_HEADING = Pattern.compile(
            "((number|nombre|nb) (of |de |d )?)?(counts?|tally|frequency|times|frequence|effectifs?|occurrences?|fois)");
    private static final int MOST_TITLE_LINES = 10;

    private record Line(int number, String text, List<String> numbers) {}

    /** The file cannot be read as rolls. */
    public static final class UnreadableException extends RuntimeException {
        private final String key;
        private final String lines;
        private final String text;

        UnreadableException(String key, int line, String text) {
            this(key, String.valueOf(line), text);
        }

        UnreadableException(String key, String lines, String text) {
            this.key = key;
            this.lines = lines;
            this.text = Names.tidy(text.substring(0, Math.min(text.length(), 40)));
        }

        public String reason(Words words) {
            return words.of(key, lines, text);
        }
    }

    private RollFile() {}

    /** One sitting for a typed file, and one for each game of a transcript. */
    public static List<Sitting> read(byte[] file) {
        return Transcript.isExtremeGammon(file)
                ? Sitting.gamesOf(Transcript.read(file))
                : parse(PlainText.decode(file));
    }

    /** What is not text goes to the transcripts' reader, which says what to do with it. */
    public static List<Sitting> parse(String text) {
        return PlainText.looksBinary(text) || TRANSCRIPT.matcher(text).find()
                ? Sitting.gamesOf(Transcript.parse(text))
                : List.of(Sitting.typed(typed(text)));
    }

    private static List<Roll> typed(String text) {
        List<Line> lines = dataLines(text);
        if (isTally(text, lines)) {
            throw new UnreadableException(
                    "rolls.tally", lines.get(0).number(), lines.get(0).text());
        }
        int skipped = isNumbered(lines) ? 1 : 0;
        boolean oneDieALine = lines.stream()
                .allMatch(line -> String.join(
                                                "",
                                                line.numbers()
                                                        .subList(
                                                                skipped,
                                                                line.numbers().size()))
                                        .length()
                                == 1
                        && !line.text().strip().matches("[,;].*|.*[,;]"));
        StringBuilder dice = new StringBuilder();
        for (Line line : lines) {
            String digits = String.join(
                    "", line.numbers().subList(skipped, line.numbers().size()));
            if (!digits.matches("[1-6]+")
                    || (!oneDieALine && digits.length() % 2 == 1)
                    || line.text().chars().anyMatch(Character::isLetter)) {
                throw new UnreadableException("rolls.badLine", line.number(), line.text());
            }
            dice.append(digits);
        }
        if (dice.length() < 2) {
            throw new UnreadableException("rolls.none", 1, "");
        }
        if (dice.length() % 2 == 1) {
            Line last = lines.get(lines.size() - 1);
            throw new UnreadableException("rolls.loneDie", last.number(), last.text());
        }
        return IntStream.range(0, dice.length() / 2)
                .mapToObj(roll -> Roll.parse(dice.substring(2 * roll, 2 * roll + 2)))
                .toList();
    }

    /** Comments and lines without a digit are passed over, and so are titles and a header before the first roll. */
    private static List<Line> dataLines(String text) {
        List<Line> lines = new ArrayList<>();
        List<Line> doubtful = new ArrayList<>();
        List<String> all = text.lines().toList();
        for (int index = 0; index < all.size(); index++) {
            String line = all.get(index).replaceFirst("(^|\\s)#(\\s.*|$)|^#[^,;]*$", "");
            List<String> numbers = NUMBER.matcher(line)
                    .results()
                    .map(number -> number.group().replaceFirst("[.,].*", ""))
                    .toList();
            boolean title = lines.isEmpty()
                    && index < MOST_TITLE_LINES
                    && (isADate(line, all)
                            || (line.chars().anyMatch(Character::isLetter)
                                    && !DICE_CELL.matcher(line).find()));
            if (!numbers.isEmpty() && !title) {
                lines.add(new Line(index + 1, line, numbers));
            } else if (ENDS_IN_A_ROLL.matcher(line).find()) {
                doubtful.add(new Line(index + 1, line, numbers));
            }
        }
        // One line such as "Session 14" is a title. Two of them, or a roll spelled out, are rolls with names.
        if (doubtful.size() > 1
                || doubtful.stream().anyMatch(line -> line.text().matches(".*(:|\\d[ -]\\d).*"))) {
            throw new UnreadableException(
                    "rolls.titleOrRoll",
                    doubtful.stream().map(line -> String.valueOf(line.number())).collect(joining(", ")),
                    doubtful.get(0).text());
        }
        return lines;
    }

    /** A last column that is headed as a count, or the six faces in order with a number each. */
    private static boolean isTally(String text, List<Line> lines) {
        boolean sixFaces = lines.size() == Roll.FACES
                && IntStream.range(0, Roll.FACES)
                        .allMatch(face -> lines.get(face).numbers().size() == 2
                                && lines.get(face).numbers().get(0).equals(String.valueOf(face + 1)));
        String lastHeading = Names.fold(text.lines()
                .limit(lines.isEmpty() ? 0 : lines.get(0).number() - 1L)
                .filter(line -> line.matches(".*[,;\t].*"))
                .reduce("", (above, below) -> below)
                .replaceFirst(".*[,;\t]", ""));
        return TALLY_HEADING.matcher(lastHeading).matches()
                || (sixFaces && !lastHeading.matches("rolls?|dice|lancers?|des"));
    }

    /** 11/12/26 is three rolls only where other lines are written so too. */
    private static boolean isADate(String line, List<String> all) {
        return DATE.matcher(line).matches()
                && (line.matches(".*[07-9].*")
                        || all.stream().filter(DATE.asMatchPredicate()).count() == 1);
    }

    /** A first column that counts up from 0 or 1 is a row number, provided that it goes past 6 or leaves a whole roll beside it. */
    private static boolean isNumbered(List<Line> lines) {
        return lines.size() > 1
                && IntStream.of(0, 1)
                        .anyMatch(first -> IntStream.range(0, lines.size()).allMatch(index -> {
                            List<String> numbers = lines.get(index).numbers();
                            boolean wholeRoll = String.join("", numbers.subList(1, numbers.size()))
                                                    .length()
                                            % 2
                                    == 0;
                            return numbers.size() > 1
                                    && numbers.get(0).equals(String.valueOf(first + index))
                                    && (wholeRoll || lines.size() > Roll.FACES);
                        }));
    }
}
