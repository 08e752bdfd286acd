package org.videau.features.runner;

import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.options.CommandlineOptionsParser;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.plugin.Plugin;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Starts Cucumber on features that are already parsed. */
final class CucumberRun {
    private CucumberRun() {}

    static void run(List<Feature> features, Plugin listener, String... options) {
        String[] arguments = Stream.concat(
                        Stream.of("--glue", "org.videau.features.steps", "--no-summary"), Arrays.stream(options))
                .toArray(String[]::new);
        Runtime.builder()
                .withRuntimeOptions(new CommandlineOptionsParser(System.err)
                        .parse(arguments)
                        .build())
                .withClassLoader(CucumberRun.class::getClassLoader)
                .withFeatureSupplier(() -> features)
                .withAdditionalPlugins(listener)
                .build()
                .run();
    }
}
