package org.videau.features.runner;

import static java.util.Comparator.comparingInt;

import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.StepDefinedEvent;
import io.cucumber.plugin.event.TestCase;
import io.cucumber.plugin.event.TestCaseStarted;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.videau.rules.Rule;

/** The steps and the rule scenarios, from a dry run of the built-in files. Every example is therefore one that passes. */
final class Catalogue implements ConcurrentEventListener {
    private static final Pattern PARAMETERS = Pattern.compile("\"[^\"]*\"|\\d+|Blanc|Rouge|White|Red");

    private static final int LETTERS_FOR_A_VALUE = 8;
    private static final List<Topic> TOPICS = List.of(
            new Topic("Positions", "Positions", "PositionSteps"),
            new Topic("Lancers et coups", "Rolls and moves", "PlaySteps"),
            new Topic("Le videau", "The cube", "CubeSteps"),
            new Topic("Matchs", "Matches", "MatchSteps"),
            new Topic("Le moteur", "The engine", "EngineSteps"),
            new Topic("Refus", "Refusals", "Refusals"),
            new Topic("Tournois", "Tournaments", "TournamentSteps|FlightSteps|StandingsSteps|RoomSteps"),
            new Topic("Festivals", "Festivals", "RegistrationSteps|TimetableSteps|PrizeSteps|AccountSteps"),
            new Topic("Saisons", "Seasons", "SeasonSteps|MatchDaySteps"),
            new Topic("Ligues et équipes", "Leagues and teams", "LeagueSteps|TeamSteps"),
            new Topic("Simulations", "Simulations", "Chance|FairnessSteps|RefereeSteps"));

    private final Map<String, String> steps = new LinkedHashMap<>();
    private final Set<String> inEnglish = new HashSet<>();

    /** Where each step is written. */
    private final Map<String, String> defined = new TreeMap<>();

    private final Map<Rule, Set<String>> scenarios = new EnumMap<>(Rule.class);

    private record Topic(String french, String english, String classes) {
        boolean covers(String location) {
            return location.matches(".*\\.(" + classes + ")\\..*");
        }
    }

    static Catalogue ofBuiltInScenarios() {
        Catalogue catalogue = new Catalogue();
        CucumberRun.run(FeatureFiles.builtIn(), catalogue, "--dry-run");
        return catalogue;
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
        events.registerHandlerFor(
                StepDefinedEvent.class,
                step -> defined.put(
                        step.getStepDefinition().getPattern(),
                        step.getStepDefinition().getLocation()));
        events.registerHandlerFor(TestCaseStarted.class, started -> note(started.getTestCase()));
    }

    private void note(TestCase scenario) {
        for (Object step : scenario.getTestSteps()) {
            if (step instanceof PickleStepTestStep written && written.getPattern() != null) {
                if (steps.putIfAbsent(written.getPattern(), written.getStep().getText()) == null
                        && scenario.getUri().toString().contains("/english/")) {
                    inEnglish.add(written.getPattern());
                }
            }
        }
        Arrays.stream(Rule.values())
                .filter(rule -> scenario.getTags().contains("@" + rule))
                .forEach(rule -> scenarios
                        .computeIfAbsent(rule, none -> new LinkedHashSet<>())
                        .add(scenario.getName()));
    }

    /** Every step under its topic, French first. An example follows a step that takes values. */
    String listing() {
        StringBuilder text = new StringBuilder();
        for (boolean english : List.of(false, true)) {
            for (Topic topic : TOPICS) {
                text.append('\n')
                        .append(english ? topic.english() : topic.french())
                        .append('\n');
                steps.forEach((pattern, example) -> {
                    if (inEnglish.contains(pattern) == english && topic.covers(defined.getOrDefault(pattern, ""))) {
                        text.append("  ")
                                .append(pattern)
                                .append(pattern.contains("{") ? "   →   " + example : "")
                                .append('\n');
                    }
                });
            }
        }
        return text.toString();
    }

    Set<String> patterns() {
        return defined.keySet();
    }

    List<String> stepsWithoutExample() {
        return defined.keySet().stream()
                .filter(step -> !steps.containsKey(step))
                .toList();
    }

    List<String> stepsWithoutTopic() {
        return defined.values().stream()
                .filter(location -> TOPICS.stream().noneMatch(topic -> topic.covers(location)))
                .toList();
    }

    Set<String> scenariosOf(Rule rule) {
        return scenarios.getOrDefault(rule, Set.of());
    }

    /** An example of the step whose wording is closest, whatever its names and numbers. Taking as many of them counts for a few words. */
    String nearest(String undefined) {
        String wanted = PARAMETERS.matcher(undefined).replaceAll("_");
        long values = PARAMETERS.matcher(undefined).results().count();
        return Collections.min(
                steps.values(),
                comparingInt(example -> LevenshteinDistance.getDefaultInstance()
                                .apply(wanted, PARAMETERS.matcher(example).replaceAll("_"))
                        + (PARAMETERS.matcher(example).results().count() == values ? 0 : LETTERS_FOR_A_VALUE)));
    }
}
