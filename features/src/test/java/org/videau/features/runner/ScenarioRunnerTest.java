package org.videau.features.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.videau.rules.Rule;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.referee.PlantedViolations;
import org.videau.simulator.referee.Referee;

class ScenarioRunnerTest {
    private static final String FEATURE = """
            # language: fr
            Fonctionnalité : Essai
              Scénario : L’ouverture
                Étant donné la position de départ avec Blanc au trait
                Quand Blanc lance 6 et 5
                %s
            """;

    @TempDir
    private Path folder;

    private final StringWriter output = new StringWriter();

    @Test
    void everyRuleHasAScenarioAndEveryStepAnExample() {
        Catalogue catalogue = Catalogue.ofBuiltInScenarios();
        assertThat(Rule.values())
                .allSatisfy(rule ->
                        assertThat(catalogue.scenariosOf(rule)).as(rule.name()).isNotEmpty());
        assertThat(catalogue.stepsWithoutExample()).isEmpty();
        assertThat(catalogue.stepsWithoutTopic()).isEmpty();
        assertThat(RulePage.html(catalogue, Referee.matches(Run.of(1, 2, 1))))
                .contains("R23", "Crawford", "2 random matches");
    }

    @Test
    void aFileFromAFrenchWordProcessorPassesAndLeavesBothReports() throws IOException {
        assertThat(run(FEATURE.formatted("Et Blanc joue « 24/13 »\r\nAlors c’est à Rouge de jouer")))
                .isZero();
        assertThat(folder.resolve("report/scenarios.xml")).content().contains("tests=\"1\"");
        assertThat(folder.resolve("report/scenarios.html")).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Alors il y a 8 coups permis | attendu 8, mais trouvé 7",
                "Alors le seul coup permis est \"24/19 24/18\" | R08",
                "Et Blanc déplace un pion de 24 à 19 | Refusé : R08",
                "Alors c'est refusé par la règle R08 | mais cela a été permis"
            })
    void aFailureShowsTheBoardWhatWasExpectedAndTheLegalPlays(String step, String explanation) throws IOException {
        assertThat(run(FEATURE.formatted(step))).isEqualTo(1);
        assertThat(output.toString())
                .contains(explanation, "|BAR|", "Coups permis pour Blanc avec 65", "24/13")
                .doesNotContain("\tat ");
    }

    @Test
    void anUndefinedStepFailsAndSuggestsTheNearest() throws IOException {
        assertThat(run(FEATURE.formatted("Et Blanc bouge un pion de 24 à 18"))).isEqualTo(1);
        assertThat(output.toString()).containsPattern("Vouliez-vous dire : \\w+ déplace un pion de");
    }

    @Test
    void nothingToRunOrNoGherkinIsNoSuccess() throws IOException {
        assertThat(run("Feature: empty")).isEqualTo(1);
        assertThat(run("Fonctionnalité: sans en-tête")).isEqualTo(2);
        assertThat(output.toString()).contains("No scenario", "# language: fr");
    }

    @Test
    void theGuidesExampleRuns() throws IOException {
        String guide = Files.readString(Path.of("../docs/scenarios.md"));
        for (String block : Pattern.compile("(?s)```gherkin\n(.*?)```")
                .matcher(guide)
                .results()
                .map(found -> found.group(1))
                .toList()) {
            assertThat(run(block)).as(output.toString()).isZero();
        }
        assertThat(output.toString()).contains("passed");
    }

    @Test
    void theRefereesScenariosAreReadyToPaste() throws IOException {
        List<String> scenarios = PlantedViolations.scenarios();
        assertThat(scenarios).hasSize(4);
        for (String scenario : scenarios) {
            assertThat(run(scenario)).as(scenario + output).isZero();
        }
    }

    private int run(String feature) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.feature"), feature, Charset.forName("windows-1252"));
        return ScenarioRunner.run(
                new PrintWriter(output, true),
                new PrintWriter(output, true),
                file.toString(),
                "--report",
                folder.resolve("report").toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Scénario: minuscules;étant donné la position de départ avec Blanc au trait;alors c'est à Rouge de jouer | 4",
                "Scénario: faute;Etant doné la graine 3;Étant donné la position de départ avec Blanc au trait | 4",
                "Scénario: anglais;Given the seed 3;Étant donné la position de départ avec Blanc au trait | 4",
                "Scénario: rien | 3",
                "Scénario sans deux-points;Étant donné la graine 3 | 3",
                "Example: anglais;Étant donné la graine 3 | 3",
                "Scénario: inversion;Qaund Blanc lance 6 et 5;Étant donné la graine 3 | 4",
                "Scénario: inconnue;quand Blanc éternue;Étant donné la graine 3 | 4",
                "Contexte:;soit la graine 3 | 4",
                "Scenario: sans accent;Étant donné la position de départ avec Blanc au trait | 3",
                "Sénario : faute;Étant donné la position de départ avec Blanc au trait | 3",
                "Plan du scénario: sans ligne;Étant donné la graine <n>;Exemples:;!n! | 3"
            })
    void whatGherkinWouldPassOverInSilenceFailsWithItsLine(String lines, int line) throws IOException {
        String sound = "\nScénario: juste\nÉtant donné la position de départ avec Blanc au trait\n";

        assertThat(run("# language: fr\nFonctionnalité: Essai\n"
                        + lines.replace(';', '\n').replace('!', '|') + sound))
                .isEqualTo(1);
        assertThat(output.toString()).contains("mine.feature:" + line + ":");
    }

    @Test
    void aDescriptionInProseIsStillAllowed() throws IOException {
        assertThat(run("""
    # language: fr
    Fonctionnalité: Essai
            Quand deux joueurs se rencontrent : voici ce qui arrive.
              Context : notre club joue en 7.
      Scénario: décrit
        Les deux camps partent de la même position,
                quand Blanc commence.
        Étant donné la position de départ avec Blanc au trait
    """)).as(output.toString()).isZero();
    }

    @Test
    void aReportFolderThatIsAFileIsNamed() throws IOException {
        Files.writeString(folder.resolve("report"), "in the way");

        assertThat(run(FEATURE.formatted(""))).isEqualTo(2);
        assertThat(output.toString()).contains("--report", "is a file");
    }

    @Test
    void anEnglishFileFailsInEnglish() throws IOException {
        assertThat(
                        run(
                                "Feature: mine\nScenario: one\nGiven the starting position with White on roll\nThen White has 3 checkers on the bar"))
                .isEqualTo(1);
        assertThat(output.toString()).contains("Checkers on the bar: expected 3, but found 0");
    }

    @Test
    void aFrenchFileIsToldTheFrenchNamesOfTheFormats() throws IOException {
        assertThat(run(FEATURE.formatted("Et un tournoi \"échelle\" entre \"A, B\"")))
                .isEqualTo(1);
        assertThat(output.toString()).contains("Toutes rondes").doesNotContain("round-robin");
    }

    @Test
    void theNearestStepTakesTheSameKindsOfValue() throws IOException {
        run(FEATURE.formatted("Alors Blanc a 2 pions sur la flèche 5"));

        assertThat(output.toString()).containsPattern("pions? en \\d");
    }

    @Test
    void theStepsAreListedByLanguageAndTopic() {
        ScenarioRunner.run(new PrintWriter(output, true), new PrintWriter(output, true), "--steps");

        assertThat(output.toString())
                .containsSubsequence(
                        "\nLe videau\n",
                        "{side} prend",
                        "\nTournois\n",
                        "{word} bat {word}",
                        "\nThe cube\n",
                        "{side} takes");
        assertThat(output.toString().lines()).hasSizeLessThan(450);
    }

    @Test
    void theVersionIsTheProjects() throws IOException {
        ScenarioRunner.run(new PrintWriter(output, true), new PrintWriter(output, true), "--version");
        String number = output.toString().strip().replace("Videau ", "");

        assertThat(Files.readString(Path.of("pom.xml")))
                .containsPattern("<version>\\Q" + number + "\\E</version>\\s*</parent>");
    }
}
