package org.videau.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;
import static org.videau.app.Patience.await;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.PrivacyService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.RowsRewritten;
import org.videau.app.platform.store.Writes;
import org.videau.rules.board.Side;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;
import org.videau.simulator.analysis.Analysis;
import org.videau.simulator.analysis.Performance;
import org.videau.simulator.bulk.Progress;

@ViewTest
class PerformanceKeeperTest {

    private static final Viewer AS_ORGANISER = new Viewer(ORGANISER, Optional.empty());

    @Autowired
    private Club club;

    @Autowired
    private TranscriptService transcripts;

    @Autowired
    private PerformanceKeeper keeper;

    @Autowired
    private PerformanceService performances;

    @Test
    void aRateOverTimeIsWeightedByDecisions(Visit visit) {
        List<Replay> matches = List.of(Recorded.byBots(5, 1), Replay.of(Transcript.read(Recorded.A_BAD_OPENING)));
        matches.forEach(match -> attach(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"), match));
        Performance both = matches.stream()
                .map(match -> Analysis.of(match, new Progress()).of(Side.WHITE))
                .reduce(Performance.NONE, Performance::plus);

        visit.as(ORGANISER).open("player/" + club.named("Ann Lee").id());

        assertThat(visit.all(".error-rate .tally").text())
                .isEqualTo(String.format(Locale.ROOT, "%.1f", both.errorRate()));
        visit.sees("2 analysed matches and " + both.decisions() + " decisions");
        assertThat(visit.all(".error-rate .dot")).hasSize(2);
    }

    @Test
    void aRateIsPrivateUntilItsOwnerShowsIt(Visit visit) {
        StoredTournament event = attach(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"), Recorded.byBots(5, 1));
        String analysis = "replay/match/" + event.match(1).id();
        long ann = club.named("Ann Lee").id();
        for (Actor outsider : List.of(Actor.VISITOR, Club.SCOREKEEPER)) {
            visit.as(outsider)
                    .open("player/" + ann)
                    .doesNotSee("Error rate")
                    .open("tournaments/" + event.id())
                    .doesNotSee("Best played");
            visit.open(analysis)
                    .soonSees("Luck")
                    .doesNotSee("Blunders", "played better", "instead of")
                    .tab("Moves")
                    .doesNotSee("Equity", "??");
        }
        visit.as(ORGANISER)
                .open("tournaments/" + event.id())
                .tab("Best played")
                .sees("Ann Lee against Bob Roy", "Bob Roy against Ann Lee");
        visit.as(Actor.VISITOR)
                .open("me/" + club.links().of(ORGANISER, ann))
                .follow("against Bob Roy")
                .soonSees("Ann Lee played better");
        assertThat(visit.route()).isEqualTo(analysis);

        visit.open("me").tick("Show my error rate to everyone");

        visit.as(Actor.VISITOR)
                .open("player/" + ann)
                .sees("Everyone can see it")
                .open("tournaments/" + event.id())
                .tab("Best played")
                .sees("Ann Lee against")
                .doesNotSee("Bob Roy against");
        assertThat(visit.open(analysis)
                        .soonSees("Blunders")
                        .doesNotSee("played better")
                        .all(".summary tbody tr")
                        .get(0)
                        .text())
                .matches("Error rate [\\d.]+ private");
    }

    @Test
    void figuresGoWithTheirResultAndFollowANewTranscriptAMergeAndANewEngine(
            @Autowired PrivacyService privacy, @Autowired DataSource database, @Autowired Writes writes) {
        StoredTournament event = attach(club.drawnTonight(Format.KNOCKOUT, "Ann Lee\nBob Roy"), Recorded.byBots(5, 1));
        event = attach(event, Replay.of(Transcript.read(Recorded.A_BAD_OPENING)));
        privacy.merge(
                ORGANISER, club.named("Ann Lee").id(), club.named("Anne Stone").id());
        long anne = club.named("Anne Stone").id();
        assertThat(performances.of(AS_ORGANISER, anne))
                .extracting(AnalysedSide::decisions)
                .containsExactly(2);

        // As a start finds it after an upgrade.
        writes.runWithoutActor(() -> {
            new JdbcTemplate(database).update("update performance set engine = 'older', decisions = 99");
            writes.announce(new RowsRewritten());
        });
        catchUp();
        assertThat(performances.of(AS_ORGANISER, anne))
                .extracting(AnalysedSide::decisions)
                .containsExactly(2);

        club.results().record(ORGANISER, club.tournaments().get(event.id()).ref(1), Outcome.win(2));
        catchUp();
        assertThat(performances.of(AS_ORGANISER, anne)).isEmpty();
    }

    /** With Ann on the left. */
    private StoredTournament attach(StoredTournament event, Replay match) {
        StoredTournament after =
                transcripts.attach(ORGANISER, event.ref(1), match.toMat().getBytes(UTF_8), 1);
        catchUp();
        return after;
    }

    private void catchUp() {
        await().until(() -> !keeper.keepUp());
    }
}
