package org.videau.rules.transcript;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.videau.rules.RefusedException;
import org.videau.rules.game.Action;
import org.videau.rules.match.Cube;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.match.OptionsBuilder;
import org.videau.rules.match.Score;
import org.videau.rules.text.PlainText;

/**
 * A match as it was written down, right or wrong.
 *
 * @param length 0 for an unlimited session
 * @param tags what the header says of the options, by lower-case name: {@code crawford}, {@code jacoby}, {@code beaver}, {@code gammons}, {@code cubelimit}
 */
public record Transcript(String left, String right, int length, Map<String, String> tags, List<GameRecord> games) {
    public static final int MAX_MEGABYTES = 5;
    /** Some 300 games. A replay keeps a position for each. */
    static final int MAX_ITEMS = 20_000;

    private static final Pattern SGF = Pattern.compile("\\s*\\(\\s*;");

    static final List<String> TAGS = List.of("Crawford", "Jacoby", "Beaver", "Gammons", "CubeLimit");

    /** {@code startingCube} is above 1 after automatic doubles. */
    public record GameRecord(int line, int number, Score score, int startingCube, List<Item> items) {}

    /**
     * Reads a {@code .mat}, {@code .txt}, {@code .xg} or GNU {@code .sgf} file.
     *
     * @throws RefusedException if it is too large, is no transcript, or cannot be read past some line
     */
    public static Transcript read(byte[] file) {
        if (file.length > MAX_MEGABYTES << 20) {
            throw new RefusedException("transcript.tooLarge", MAX_MEGABYTES);
        }
        return isExtremeGammon(file) ? withinTheLimit(new XgReader().read(file)) : parse(PlainText.decode(file));
    }

    /** As {@link #read}, for text that {@link PlainText} has decoded. */
    public static Transcript parse(String text) {
        return withinTheLimit(SGF.matcher(text).lookingAt() ? new SgfReader(text).read() : new MatReader().read(text));
    }

    private static Transcript withinTheLimit(Transcript read) {
        if (read.games.stream().mapToInt(game -> 1 + game.items().size()).sum() > MAX_ITEMS) {
            throw new RefusedException("transcript.tooManyTurns", MAX_ITEMS);
        }
        return read;
    }

    /** Whether this is an {@code .xg} file, which is not text. */
    public static boolean isExtremeGammon(byte[] file) {
        return new String(file, 0, Math.min(4, file.length), ISO_8859_1).equals("RGMH");
    }

    /** The record of a match played on this engine. A game still under way is left out. */
    public static Transcript of(String white, String red, MatchOptions options, List<Action> actions) {
        return new Recorder(options).record(white, red, actions);
    }

    /** The same match under other names. */
    public Transcript between(String white, String red) {
        return new Transcript(white, red, length, tags, games);
    }

    /** The options that a game at this score is judged under. One after the end of the match is judged as unlimited. */
    public MatchOptions optionsAt(Score score, boolean pastCrawford) {
        String limitTag = tags.getOrDefault("cubelimit", "");
        int limit = limitTag.matches("\\d{1,5}") && Cube.isValue(Integer.parseInt(limitTag))
                ? Integer.parseInt(limitTag)
                : 0;
        boolean cube = limit != 1;
        boolean gammons = isOn("gammons").orElse(true);
        OptionsBuilder options;
        if (length == 0 || isDecided(score)) {
            boolean beaver = cube && isOn("beaver").orElse(true);
            options = MatchOptions.unlimited(0)
                    .jacoby(cube && gammons && isOn("jacoby").orElse(false))
                    .beaver(beaver)
                    .raccoon(beaver);
        } else {
            boolean crawford = cube && isOn("crawford").orElse(true);
            options = MatchOptions.match(length)
                    .crawford(crawford)
                    .crawfordPlayed(crawford && score.leading() == length - 1 && pastCrawford);
        }
        return options.cube(cube)
                .cubeLimit(cube ? limit : 0)
                .gammons(gammons)
                .startingScore(score)
                .build();
    }

    boolean isDecided(Score score) {
        return length > 0 && score.leading() >= length;
    }

    /** Empty when the header is silent. */
    Optional<Boolean> isOn(String tag) {
        return Optional.ofNullable(tags.get(tag)).map(value -> !value.matches("(?i)off|no|false|0"));
    }
}
