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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.videau.rules.Rule;

/** The steps and the rule scenarios, from a dry run of the built-in files. Every example is therefore one that passes. */
final class Catalogue implements ConcurrentEventListener {
    private static final Pattern PARAMETERS = Pattern.compile("\"[^\"]*\"|\\d+|Blanc|Rouge|White|Red");

    private final Map<String, String> steps = new LinkedHashMap<>();
    private final Set<String> defined = new TreeSet<>();
    private final Map<Rule, Set<String>> scenarios = new EnumMap<>(Rule.class);

    static Catalogue ofBuiltInScenarios() {
        Catalogue catalogue = new Catalogue();
        CucumberRun.run(FeatureFiles.builtIn(), catalogue, "--dry-run");
        return catalogue;
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
        events.registerHandlerFor(
                StepDefinedEvent.class,
                step -> defined.add(step.getStepDefinition().getPattern()));
        events.registerHandlerFor(TestCaseStarted.class, started -> note(started.getTestCase()));
    }

    private void note(TestCase scenario) {
        for (Object step : scenario.getTestSteps()) {
            if (step instanceof PickleStepTestStep written && written.getPattern() != null) {
                steps.putIfAbsent(written.getPattern(), written.getStep().getText());
            }
        }
        Arrays.stream(Rule.values())
                .filter(rule -> scenario.getTags().contains("@" + rule))
                .forEach(rule -> scenarios
                        .computeIfAbsent(rule, none -> new LinkedHashSet<>())
                        .add(scenario.getName()));
    }

    /** Each step's wording, with an example. */
    Map<String, String> steps() {
        return steps;
    }

    List<String> stepsWithoutExample() {
        return defined.stream().filter(step -> !steps.containsKey(step)).toList();
    }

    Set<String> scenariosOf(Rule rule) {
        return scenarios.getOrDefault(rule, Set.of());
    }

    /** An example of the step whose wording is closest, whatever the names and numbers in it. */
    String nearest(String undefined) {
        String wanted = PARAMETERS.matcher(undefined).replaceAll("_");
        return Collections.min(
                steps.values(),
                comparingInt(example -> LevenshteinDistance.getDefaultInstance()
                        .apply(wanted, PARAMETERS.matcher(example).replaceAll("_"))));
    }
}
