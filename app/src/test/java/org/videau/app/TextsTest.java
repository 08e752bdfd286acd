package org.videau.app;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.app.platform.text.LocalizedText;

/** No text is missing in either language, here or in the modules whose messages the screens show. */
class TextsTest {
    private static final Pattern KEY = Pattern.compile(
            "(?=\")(?<!@Value\\(|Property\\(|Message\\.of\\(\\s{0,40}(?=\"dice))\"([a-z][a-zA-Z]+(?:\\.[a-zA-Z_0-9]+)+|[a-z][a-zA-Z]+(?:\\.[a-zA-Z]+)*\\.(?=\" \\+))\"");

    @ParameterizedTest
    @CsvSource({"src/main, texts", "../rules/src/main, messages"})
    void bothLanguagesHaveEveryTextThatTheCodeNames(Path module, String bundle) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(module)) {
            files = all.toList();
        }
        Properties english = load(files, bundle + ".properties");
        Properties french = load(files, bundle + "_fr.properties");
        assertThat(french.stringPropertyNames()).isEqualTo(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {
            assertThat(new MessageFormat(french.getProperty(key)).getFormatsByArgumentIndex())
                    .as(key)
                    .hasSameSizeAs(new MessageFormat(english.getProperty(key)).getFormatsByArgumentIndex());
            // MessageFormat would swallow a straight apostrophe.
            assertThat(french.getProperty(key) + english.getProperty(key))
                    .as(key)
                    .doesNotContain("'");
        }
        Set<String> groups = english.stringPropertyNames().stream()
                .map(key -> key.split("\\.")[0])
                .collect(toSet());
        Set<String> named = new TreeSet<>();
        for (Path source :
                files.stream().filter(file -> file.toString().endsWith(".java")).toList()) {
            KEY.matcher(Files.readString(source))
                    .results()
                    .map(found -> found.group(1))
                    .filter(key -> !key.matches(".*\\.(txt|feature)") && groups.contains(key.split("\\.")[0]))
                    .forEach(named::add);
        }
        assertThat(named)
                .hasSizeGreaterThan(100)
                .filteredOn(key -> english.stringPropertyNames().stream()
                        .noneMatch(known -> key.endsWith(".") ? known.startsWith(key) : known.equals(key)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "org.videau.rules.tournament.Format, setup.format.",
        "org.videau.rules.tournament.Preset, setup.preset.",
        "org.videau.rules.tournament.DrawRules$Seeding, setup.seeding.",
        "org.videau.rules.game.Opening, rules.opening.",
        "org.videau.app.platform.security.Right, problem.forbidden.",
        "org.videau.app.event.ChangeKind, change.",
        "org.videau.app.platform.sheet.Subject, sheet.subject.",
        "org.videau.app.people.PlayerService$Match, roster.match.",
        "org.videau.app.event.StoredTournament$Status, tournament.status.",
        "org.videau.app.room.AttendanceFlag, desk.mark.",
        "org.videau.app.platform.sheet.DayOrder, import.order.",
        "org.videau.app.room.Priority, timetable.priority.",
        "org.videau.app.money.Movement$Kind, cash.movement.",
        "org.videau.app.mail.Trouble, email.trouble.",
        "org.videau.app.mail.News$Kind, email.kind.",
        "org.videau.app.mail.OutboxLine$State, email.state.",
        "org.videau.app.mail.MailAccount$Security, email.security.",
        "org.videau.app.desk.ui.Printout, paper."
    })
    void everyConstantThatIsShownHasItsText(Class<?> type, String prefix) {
        assertThat(type.getEnumConstants())
                .allSatisfy(constant -> assertThat(
                                LocalizedText.of(prefix + constant).in(Locale.FRENCH))
                        .isNotBlank());
    }

    @ParameterizedTest
    @CsvSource({
        "Bob, Score de Bob",
        "Ann, Score d’Ann",
        "Émile, Score d’Émile",
        "Hugo, Score de Hugo",
        "'', 'Score de '"
    })
    void frenchElidesBeforeANameThatStartsWithAVowel(String name, String expected) {
        assertThat(LocalizedText.of("result.scoreOf", name).in(Locale.FRENCH)).isEqualTo(expected);
    }

    private static Properties load(List<Path> files, String name) throws IOException {
        Properties texts = new Properties();
        texts.load(new StringReader(Files.readString(
                files.stream().filter(file -> file.endsWith(name)).findFirst().orElseThrow())));
        return texts;
    }
}
