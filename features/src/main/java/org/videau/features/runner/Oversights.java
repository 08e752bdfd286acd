package org.videau.features.runner;

import static java.util.stream.Collectors.joining;
import static org.videau.features.steps.Language.say;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.videau.features.steps.Language;
import org.videau.rules.text.Names;

/** Finds what Gherkin would pass over: it takes any line that it does not know, after a heading, for a description. */
final class Oversights {
    private static final List<String> STEP_WORDS = List.of(
            "etant donne",
            "etant donnes",
            "etant donnee",
            "soit",
            "sachant",
            "quand",
            "lorsque",
            "alors",
            "given",
            "when",
            "then");
    private static final List<String> HEADINGS =
            List.of("scenario", "plan du scenario", "contexte", "example", "background");
    private static final int LETTERS_FOR_EACH_SLIP = 5;

    private final Feature feature;
    private final StepWordings wordings;
    private final List<String> lines;
    private final List<String> found = new ArrayList<>();

    private Oversights(Feature feature, StepWordings wordings) {
        this.wordings = wordings;
        this.feature = feature;
        this.lines = feature.getSource().lines().toList();
    }

    /** Each one starts with its file and its line. */
    static List<String> in(Feature feature, StepWordings wordings) {
        Language.use(FeatureFiles.languageOf(feature));
        Oversights oversights = new Oversights(feature, wordings);
        for (Object event : feature.getParseEvents()) {
            ((Envelope) event)
                    .getGherkinDocument()
                    .flatMap(document -> document.getFeature())
                    .ifPresent(parsed -> {
                        oversights.checkDescription(parsed.getLocation().getLine(), parsed.getDescription(), false);
                        parsed.getChildren().forEach(oversights::check);
                    });
        }
        return oversights.found;
    }

    private void check(FeatureChild child) {
        child.getBackground().ifPresent(this::check);
        child.getScenario().ifPresent(this::check);
        child.getRule().ifPresent(rule -> {
            checkDescription(rule.getLocation().getLine(), rule.getDescription(), false);
            for (RuleChild inner : rule.getChildren()) {
                inner.getBackground().ifPresent(this::check);
                inner.getScenario().ifPresent(this::check);
            }
        });
    }

    private void check(Background background) {
        checkDescription(background.getLocation().getLine(), background.getDescription(), true);
    }

    private void check(Scenario scenario) {
        long heading = scenario.getLocation().getLine();
        int before = found.size();
        checkDescription(heading, scenario.getDescription(), true);
        if (scenario.getSteps().isEmpty() && found.size() == before) {
            report(heading, say("Ce scénario n'a aucune étape.", "This scenario has no step."));
        } else if (!scenario.getExamples().isEmpty()
                && scenario.getExamples().stream()
                        .allMatch(examples -> examples.getTableBody().isEmpty())) {
            report(heading, say("Ce plan n'a aucune ligne d'exemples.", "This outline has no row of examples."));
        }
    }

    /** Only the first is reported: the rest follows from it. */
    private void checkDescription(long heading, String description, boolean stepsFollow) {
        int line = (int) heading;
        int previous = line;
        for (String text : description
                .lines()
                .map(String::strip)
                .filter(text -> !text.isEmpty())
                .toList()) {
            do {
                line++;
            } while (!lines.get(line - 1).strip().equals(text));
            boolean first = previous == heading;
            boolean underAHeading = first ? stepsFollow : isLikeAHeading(lines.get(previous - 1));
            if ((underAHeading && startsLikeAStep(text)) || wordings.endsInAStep(text)) {
                if (stepsFollow || first) {
                    report(
                            line,
                            say(
                                    "Cette étape ne serait pas jouée. Elle suit un titre de scénario, et son premier mot s'écrit en français, avec une majuscule.",
                                    "This step would not run. It follows a scenario's heading, and its first word takes a capital and the file's language."));
                } else {
                    report(
                            previous,
                            say(
                                    "Ce n'est pas un titre en français : ses étapes ne seraient pas jouées. Vérifiez l'orthographe, les accents et les deux-points.",
                                    "This is no heading in the file's language, so its steps would not run. Check its spelling and its colon."));
                }
                return;
            }
            previous = line;
        }
    }

    private static boolean isLikeAHeading(String text) {
        return HEADINGS.stream().anyMatch(known -> isNear(firstWords(text, known.split(" ").length), known));
    }

    private static boolean startsLikeAStep(String text) {
        return STEP_WORDS.stream().anyMatch(known -> isNear(firstWords(text, known.split(" ").length), known));
    }

    private static String firstWords(String text, int count) {
        return Arrays.stream(Names.fold(text).split(" ")).limit(count).collect(joining(" "));
    }

    private static boolean isNear(String typed, String known) {
        return LevenshteinDistance.getDefaultInstance().apply(typed, known) <= known.length() / LETTERS_FOR_EACH_SLIP;
    }

    private void report(long line, String reason) {
        found.add(feature.getUri().getPath() + ":" + line + ": "
                + lines.get((int) line - 1).strip() + "\n    " + reason);
    }
}
