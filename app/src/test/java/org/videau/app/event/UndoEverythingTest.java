package org.videau.app.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.videau.app.Club;
import org.videau.app.TestClock;
import org.videau.app.ViewTest;
import org.videau.app.people.PlayerDraft;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.programme.RegistrationService;
import org.videau.app.programme.Terms;
import org.videau.rules.RefusedException;
import org.videau.rules.league.SentResult;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
import org.videau.simulator.event.FormatFile;

/** Random changes to an event of each kind and format: each is asked about, made, undone and made again. */
@ViewTest
class UndoEverythingTest {
    private static final int STEPS = Integer.getInteger("videau.test.steps", 24);
    private static final long SEED = Long.getLong("videau.test.seed", 1);
    private static final Set<Upset.Stake> SEEN = EnumSet.noneOf(Upset.Stake.class);

    @Autowired
    private Club club;

    @Autowired
    private HistoryService history;

    @Autowired
    private MeetingService meetings;

    @Autowired
    private SquadService squads;

    @Autowired
    private ReportService reports;

    @Autowired
    private RegistrationService registration;

    @Autowired
    private Writes writes;

    @Autowired
    private DataSource database;

    static Stream<Arguments> events() {
        return Stream.of(EntryKind.values())
                .flatMap(kind -> Stream.of(Format.values()).map(format -> Arguments.of(kind, format)));
    }

    @AfterAll
    static void theChangesHaveUpsetMatchesInEveryWayThatTheyCan() {
        assertThat(SEEN).containsAll(EnumSet.complementOf(EnumSet.of(Upset.Stake.GAME)));
    }

    @ParameterizedTest
    @MethodSource("events")
    void aQuestionNamesWhatThenChangesAndUndoRestoresEveryRow(EntryKind kind, Format format) {
        changeAtRandom(kind, format.settings(5), new Random(SEED * 1000 + kind.ordinal() * 100L + format.ordinal()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'format': 'last-chance', 'intake': 'first-match', 'lastChanceFromMain': 'all', 'main.fromFinal': [9, 7]}",
                "{'format': 'last-chance', 'intake': 'none', 'lastChanceFromMain': 'first-match'}",
                "{'format': 'swiss-knockout', 'wins': 2, 'rest': true, 'second': 1, 'main.name': 'Or'}",
                "{'format': 'swiss-knockout', 'rounds': 1, 'qualifiers': 4, 'rest': true, 'bracket': 'last-chance', 'intake': 'none'}",
                "{'format': 'merging', 'survivors': 2, 'below': 'last-chance'}"
            })
    void soItIsWithWhatFlyersAskFor(String file) {
        Settings settings =
                FormatFile.read(file.replace('\'', '"').getBytes(UTF_8)).settings();
        changeAtRandom(EntryKind.SINGLE, settings, new Random(SEED));
    }

    private void changeAtRandom(EntryKind kind, Settings format, Random lot) {
        List<List<PlayerDraft>> field = IntStream.range(0, 9)
                .mapToObj(line -> IntStream.range(0, kind == EntryKind.SINGLE ? 1 : 2)
                        .mapToObj(member ->
                                club.named("Player " + line + "-" + member).draft())
                        .toList())
                .toList();
        EventId id = create(kind, format, lot);
        Supplier<RandomChanges> changes = () -> new RandomChanges(
                club, meetings, squads, lot, club.tournaments().get(id), field);
        changes.get().entering(field.subList(0, 7)).run();

        int made = 0;
        for (int tried = 0; made < STEPS && tried < 10 * STEPS; tried++) {
            maybeReport(id, lot);
            made += check(id, changes.get().next()) ? 1 : 0;
        }

        assertThat(made).isGreaterThan(STEPS / 2);
    }

    private EventId create(EntryKind kind, Settings format, Random lot) {
        Settings settings = format.withAutomaticRounds(lot.nextInt(4) > 0);
        EventId id = club.tournaments()
                .create(
                        ORGANISER,
                        new EventDetails(
                                "Open",
                                TestClock.TODAY,
                                MatchRules.FRENCH_TEXT,
                                EventKind.of(kind, true),
                                Pace.ONE_SITTING),
                        kind == EntryKind.TEAM
                                ? settings.with(new Teams(2, lot.nextInt(3) == 0))
                                        .with(TablePoints.FOR_TEAMS)
                                : settings)
                .id();
        if (kind != EntryKind.TEAM) {
            registration.setTerms(ORGANISER, id, Terms.NONE, Terms.upTo(5), true);
        }
        return id;
    }

    private void maybeReport(EventId id, Random lot) {
        club.tournaments()
                .get(id)
                .inPlay()
                .filter(part -> lot.nextInt(4) == 0)
                .forEach(part -> part.tournament().ready().stream()
                        .findAny()
                        .ifPresent(match -> writes.runWithoutActor(() -> reports.put(new ResultReport(
                                part.part(),
                                match.id(),
                                part.ref(match.id()).version(),
                                match.entries().get(0),
                                match.entries().get(0),
                                null,
                                new SentResult(Optional.empty(), false))))));
    }

    /** Gives whether it changed the event. */
    private boolean check(EventId id, RandomChanges.Step step) {
        Rows before = rows();
        Set<FixtureId> reported = reported();
        List<Upset> named = List.of();

        Optional<LastChange> last;
        try {
            last = history.asking(ORGANISER, Set.of(), step.change());
        } catch (ProblemException | RefusedException refused) {
            rows().assertSameAs(before, "after a refused " + step.name());
            return false;
        } catch (Question question) {
            rows().assertSameAs(before, "after the question about " + step.name());
            named = question.upsets();
            last = history.asking(ORGANISER, question.matches(), step.change());
        }
        if (last.isEmpty()) {
            return false;
        }

        Set<FixtureId> upset = new HashSet<>(before.upsetBy(rows()));
        reported.removeAll(reported());
        upset.addAll(reported);
        upset.removeAll(step.aimedAt());
        assertThat(named)
                .as("the question about " + step.name())
                .map(one -> one.part().match(one.pairing().id()).id())
                .containsExactlyInAnyOrderElementsOf(upset);
        named.forEach(one -> SEEN.add(one.stake()));

        history.undo(ORGANISER, club.tournaments().get(id));
        rows().assertSameAs(before, "after undoing " + step.name());
        step.change().run();
        return true;
    }

    /** The matches still to be played that a report waits for. */
    private Set<FixtureId> reported() {
        return reports.all().stream()
                .flatMap(report -> club.tournaments()
                        .get(report.part().event())
                        .inPlay()
                        .filter(part -> part.part().equals(report.part()))
                        .map(part -> part.match(report.fixture()).id()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Rows rows() {
        return Rows.of(new JdbcTemplate(database));
    }
}
