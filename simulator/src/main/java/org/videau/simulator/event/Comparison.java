package org.videau.simulator.event;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Rounds;
import org.videau.simulator.bulk.Run;
import org.videau.simulator.fairness.Estimate;
import org.videau.simulator.report.Report;
import org.videau.simulator.report.Words;

/** Formats side by side, for one field, so many tables and so many minutes. A run that was stopped leaves some {@code untried}. */
public record Comparison(
        List<FormatStudy> studies, int tables, long minutes, List<Settings> untried, List<FormatFile> named) {
    public static final String TITLE = "format.title";
    public static final List<Format> USUAL = List.of(
            Format.KNOCKOUT, Format.CONSOLATION, Format.DOUBLE_ELIMINATION, Format.SWISS, Format.GROUPS_KNOCKOUT);

    private static final int PLAYERS_LISTED = 32;

    /** A format fits if it ends in time on nine evenings in ten. */
    private static final double FITS = 0.9;

    /** Plays the run once for each candidate. One that the field cannot play is refused before any is tried. */
    public static Comparison of(List<Entrant> field, List<Settings> candidates, int tables, long minutes, Run run) {
        List<Tournament> entered = candidates.stream()
                .map(settings -> Entries.enter(Tournament.create(settings, 0), field))
                .toList();
        entered.forEach(tournament -> requireNonNull(Rounds.draw(tournament)));
        List<FormatStudy> all = entered.stream()
                .map(tournament -> FormatStudy.of(tournament, tables, run))
                .toList();
        return new Comparison(
                all.stream().filter(study -> study.runs() > 0).toList(),
                tables,
                minutes,
                all.stream()
                        .filter(study -> study.runs() == 0)
                        .map(study -> study.entered().settings())
                        .toList(),
                List.of());
    }

    /** Two clubs' formats may be of one family, and only differ by name. */
    public Comparison naming(List<FormatFile> files) {
        return new Comparison(studies, tables, minutes, untried, files);
    }

    private boolean isComplete() {
        return untried.isEmpty()
                && studies.stream().map(FormatStudy::runs).distinct().count() == 1;
    }

    private boolean hasEnoughRuns() {
        return studies.stream().allMatch(study -> study.runs() >= Estimate.FEWEST_FOR_A_VERDICT);
    }

    private Estimate fit(FormatStudy study) {
        return study.finish().shareWithin(minutes);
    }

    /** Those that may fit, unless one that surely fits is clearly fairer. */
    private List<FormatStudy> contenders() {
        double toBeat = studies.stream()
                .filter(study -> fit(study).low() >= FITS)
                .mapToDouble(study -> study.bestPlayerWins().low())
                .max()
                .orElse(0);
        return studies.stream()
                .filter(study ->
                        fit(study).high() >= FITS && study.bestPlayerWins().high() >= toBeat)
                .toList();
    }

    private String verdict(Words words) {
        if (!isComplete()) {
            return words.of("format.stopped");
        }
        if (!hasEnoughRuns()) {
            return words.of("report.tooFew");
        }
        List<FormatStudy> contenders = contenders();
        return words.of(
                finding(contenders),
                contenders.stream().map(study -> name(study, words)).collect(joining(" · ")));
    }

    private String finding(List<FormatStudy> contenders) {
        if (contenders.size() != 1) {
            return contenders.isEmpty() ? "format.noneFits" : "format.tooClose";
        }
        if (fit(contenders.get(0)).low() < FITS) {
            return "format.mayFit";
        }
        long mayFit =
                studies.stream().filter(study -> fit(study).high() >= FITS).count();
        return mayFit > 1 ? "format.advice" : studies.size() > 1 ? "format.onlyFit" : "format.alone";
    }

    private String runs(Words words) {
        return isComplete()
                ? words.of("format.runsInEach", studies.get(0).runs())
                : Stream.concat(
                                studies.stream()
                                        .map(study -> words.of("format.runsIn", name(study, words), study.runs())),
                                untried.stream()
                                        .map(settings -> words.of(
                                                "format.notTried",
                                                Format.of(settings).label())))
                        .collect(joining(" "));
    }

    public String name(FormatStudy study, Words words) {
        Settings settings = study.entered().settings();
        return named.stream()
                .filter(file -> file.settings().equals(settings) && !file.name().isEmpty())
                .map(FormatFile::name)
                .findFirst()
                .orElseGet(() -> Format.of(settings).label().in(words.locale()));
    }

    public Report report(long seed, Words words) {
        String available = Report.Unit.MINUTES.format((double) minutes, words);
        List<Report.Section> sections = new ArrayList<>(List.of(
                section("format.fits", verdict(words), Report.Unit.SHARE, this::fit, words),
                section(
                        "format.finish",
                        words.of("format.spread"),
                        Report.Unit.MINUTES,
                        study -> study.finish().spread(),
                        words),
                section("format.best", words.of("format.fibs"), Report.Unit.SHARE, FormatStudy::bestPlayerWins, words),
                section("format.meanMatches", "", Report.Unit.NUMBER, study -> exact(study.matchesPerPlayer()), words),
                section("format.fewestMatches", "", Report.Unit.NUMBER, study -> exact(study.fewestMatches()), words),
                section(
                        "format.waiting",
                        words.of("format.spread"),
                        Report.Unit.MINUTES,
                        study -> study.waiting().spread(),
                        words),
                new Report.Section(
                        words.of("format.draw"),
                        words.of("format.drawHelp"),
                        Report.Unit.SHARE,
                        studies.stream()
                                .flatMap(study -> luckOfTheDraw(study, words))
                                .toList())));
        studies.forEach(study -> sections.add(new Report.Section(
                words.of("format.chancesIn", name(study, words)),
                "",
                Report.Unit.SHARE,
                study.entered().entries().stream()
                        .sorted(comparingDouble(entry -> -entry.rating()))
                        .limit(PLAYERS_LISTED)
                        .map(entry ->
                                study.chanceOf(entry).row(words.of("format.player", entry.name(), entry.rating())))
                        .toList())));

        int players = studies.stream()
                .mapToInt(study -> study.entered().entries().size())
                .max()
                .orElse(0);
        String lengths = studies.stream()
                .map(study -> study.entered().settings().lengths().usual())
                .distinct()
                .sorted()
                .map(String::valueOf)
                .collect(joining(", "));
        return new Report(
                words.of(TITLE),
                words.of("format.summary", players, tables, available, lengths) + " " + runs(words) + " "
                        + words.of("format.model"),
                seed,
                true,
                sections);
    }

    private Report.Section section(
            String title, String verdict, Report.Unit unit, Function<FormatStudy, Estimate> figure, Words words) {
        return new Report.Section(
                words.of(title),
                verdict,
                unit,
                studies.stream()
                        .map(study -> figure.apply(study).row(name(study, words)))
                        .toList());
    }

    private Stream<Report.Row> luckOfTheDraw(FormatStudy study, Words words) {
        String name = name(study, words);
        List<Estimate> places = study.chanceByPlace();
        Stream<Report.Row> byes = study.chanceGiven(true).isEmpty()
                ? Stream.empty()
                : Stream.of(true, false)
                        .flatMap(bye -> study
                                .chanceGiven(bye)
                                .map(chance -> chance.row(words.of(bye ? "format.withBye" : "format.withoutBye", name)))
                                .stream());
        return Stream.concat(
                byes,
                Stream.of(
                        Collections.max(places, comparingDouble(Estimate::value))
                                .row(words.of("format.bestPlace", name)),
                        Collections.min(places, comparingDouble(Estimate::value))
                                .row(words.of("format.worstPlace", name))));
    }

    private static Estimate exact(double value) {
        return new Estimate(value, value, value);
    }
}
