package org.videau.features.runner;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.StringEscapeUtils;
import org.videau.rules.Rule;
import org.videau.rules.game.Opening;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.referee.Referee;
import org.videau.simulator.referee.Verdict;

/** Writes the page that lists each rule with its scenarios and how often random play put it to the test. */
public final class RulePage {
    private static final long SEED = 1;
    private static final int GAMES = 1000;
    private static final int MATCHES = 100;

    private RulePage() {}

    /** Run by the build, with the file to write. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(requireNonNull(file.getParent()));
        int threads = Runtime.getRuntime().availableProcessors();
        Verdict verdict = Referee.games(Run.of(SEED, GAMES, threads), List.of(Opening.values()));
        verdict.add(Referee.matches(Run.of(SEED, MATCHES, threads)));
        Files.writeString(file, html(Catalogue.ofBuiltInScenarios(), verdict));
    }

    static String html(Catalogue catalogue, Verdict verdict) {
        StringBuilder rows = new StringBuilder();
        for (Rule rule : Rule.values()) {
            String scenarios = catalogue.scenariosOf(rule).stream()
                    .map(name -> "<li>" + StringEscapeUtils.escapeHtml4(name) + "</li>")
                    .collect(joining());
            rows.append(String.format(
                    Locale.ROOT,
                    "<tr><th>%s</th><td>%s</td><td><ul lang=\"fr\">%s</ul></td><td align=\"right\">%,d</td></tr>\n",
                    rule,
                    StringEscapeUtils.escapeHtml4(rule.title().toString()),
                    scenarios,
                    verdict.timesTested(rule)));
        }
        return """
                <!doctype html>
                <html lang="en"><meta charset="utf-8"><title>Videau: the rules and their proof</title>
                <style>
                body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; font-family: system-ui, sans-serif; }
                table { border-collapse: collapse; } ul { margin: 0; padding-left: 1rem; }
                th, td { padding: .5rem; border-bottom: 1px solid #ccc; vertical-align: top; }
                </style>
                <h1>The rules and their proof</h1>
                <p>Seed %s: %s random games and %s random matches, with %s violation(s).</p>
                <table><tr><th>Rule</th><th>Subject</th><th>Scenarios</th><th>Times it decided something</th></tr>
                %s</table></html>
                """.formatted(SEED, verdict.games(), verdict.matches(), verdict.violations(), rows);
    }
}
