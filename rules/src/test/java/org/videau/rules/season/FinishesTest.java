package org.videau.rules.season;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.videau.rules.tournament.Fields;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Intake;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.tournament.director.Results;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.standings.Standing;
import org.videau.rules.tournament.standings.Standings;

class FinishesTest {
    /** Seasons that were stored with whole points took both from the standings. */
    @ParameterizedTest
    @EnumSource
    void ranksAndWinsAreThoseOfTheStandings(Format format) {
        for (int seed = 0; seed < 20; seed++) {
            Tournament event = playedAtRandom(
                    Rounds.draw(Fields.entered(6 + seed % 9, format.settings(5), seed)), new Random(seed));
            Map<Long, Standing> standings = Standings.oncePerPerson(event).stream()
                    .collect(toMap(line -> line.entry().person(), line -> line));
            assertThat(Finishes.of(1, event, any -> Optional.empty()))
                    .isNotEmpty()
                    .allSatisfy(finish -> {
                        Standing line = requireNonNull(standings.get(finish.person()));
                        assertThat(List.of(finish.rank(), finish.wins())).containsExactly(line.rank(), line.wins());
                    });
        }
    }

    @Test
    void finalistsOfTheMainWhoBothForfeitAreBothSecond() {
        Tournament event = Fields.seeded(4, Stage.Consolation.of(Intake.USUAL, false));
        event = Fields.win(Fields.win(Fields.win(event, 1, 4), 2, 3), 3, 4);
        event = Results.record(event, event.ready().get(0).id(), Outcome.doubleForfeit());
        assertThat(Finishes.of(1, event, any -> Optional.empty()))
                .filteredOn(finish -> finish.person() <= 2)
                .hasSize(2)
                .allSatisfy(finish -> assertThat(finish.places()).contains(new Finish.Place(Flight.MAIN, 2, 2)));
    }

    @Test
    void aSquareRootIsKeptToFourDecimals() {
        Scoring scoring = new Scoring(
                List.of(),
                BigDecimal.ONE,
                BigDecimal.ZERO,
                0,
                PlaceScoring.PLAIN,
                new MatchScoring(Map.of(), BigDecimal.ZERO, Factor.ROOT_OF_LENGTH, MatchScoring.Unplayed.FORFEITS),
                false,
                1);
        assertThat(scoring.earning(SampleEvent.of(8).at(Flight.MAIN, 1).orElseThrow(), BigDecimal.ONE)
                        .explained(Locale.ENGLISH))
                .isEqualTo("Wins: 3 × 1 × √(length 5) = 6.7082 · Rounded to 6.7");
    }

    private static Tournament playedAtRandom(Tournament start, Random random) {
        Tournament event = start;
        while (!Rounds.isFinished(event)) {
            if (event.ready().isEmpty()) {
                event = Rounds.advanceFrom(event, event);
            } else {
                Pairing next = event.ready().get(0);
                int winner = next.entries().get(random.nextInt(2));
                event = Results.record(
                        event, next.id(), random.nextInt(6) == 0 ? Outcome.walkover(winner) : Outcome.win(winner));
            }
        }
        return event;
    }
}
