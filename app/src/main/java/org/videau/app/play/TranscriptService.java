package org.videau.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.util.List;
import org.springframework.stereotype.Service;
import org.videau.app.event.ChangeKind;
import org.videau.app.event.EventId;
import org.videau.app.event.EventWriter;
import org.videau.app.event.FixtureId;
import org.videau.app.event.MatchRef;
import org.videau.app.event.ResultService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.people.PlayerData;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.board.Side;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.director.Outcome;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** Transcripts attached to tournament matches. */
@Service
public class TranscriptService implements PlayerData {
    private final Writes writes;
    private final ReadCache<EventId, List<FixtureId>> attached;
    private final TournamentService tournaments;
    private final ResultService results;
    private final TranscriptRepository transcripts;
    private final EventWriter writer;

    TranscriptService(
            Writes writes,
            TournamentService tournaments,
            ResultService results,
            TranscriptRepository transcripts,
            EventWriter writer,
            ReadCaches caches) {
        this.attached = caches.byEvent(200);
        this.writer = writer;
        this.writes = writes;
        this.tournaments = tournaments;
        this.results = results;
        this.transcripts = transcripts;
    }

    /** The result that a transcript gives a match, once the user has said which entry is its left player. */
    public static Outcome outcome(StoredTournament event, int fixture, Replay replay, int leftEntry) {
        Pairing pairing = event.tournament().pairing(fixture);
        int length = event.tournament().length(pairing);
        if (replay.transcript().length() != length) {
            throw ProblemException.invalid(
                    "transcript.otherLength", replay.transcript().length(), length);
        }
        Side winner = replay.winner()
                .orElseThrow(() -> ProblemException.invalid(
                        "transcript.unfinished", replay.score().toString()));
        Points leftFirst = new Points(replay.score().white(), replay.score().red());
        Points score = pairing.a().holds(leftEntry) ? leftFirst : leftFirst.swapped();
        return Outcome.win(
                leftAndRight(pairing, leftEntry).get(winner.ordinal()), score.isWithinReach(length) ? score : null);
    }

    /** Keeps the file and records its result, or does neither. */
    public StoredTournament attach(Actor actor, MatchRef match, byte[] file, int leftEntry) {
        return writes.write(
                actor,
                Right.SCORE,
                () -> writer.asOne(actor, Right.SCORE, match.part().event(), () -> {
                    Outcome outcome = outcome(
                            tournaments.get(match.part()),
                            match.fixture(),
                            Replay.of(Transcript.read(file)),
                            leftEntry);
                    StoredTournament after = results.record(actor, match, outcome);
                    transcripts.put(
                            after.match(match.fixture()).id(),
                            leftAndRight(after.tournament().pairing(match.fixture()), leftEntry),
                            outcome.winner(),
                            file);
                    writer.note(actor, after, match.fixture(), ChangeKind.TRANSCRIPT);
                }));
    }

    /** Its analysis goes with it, and the result stays. */
    public StoredTournament remove(Actor actor, MatchRef match) {
        return writes.write(
                actor,
                Right.ORGANISE,
                () -> writer.asOne(actor, Right.ORGANISE, match.part().event(), () -> {
                    StoredTournament event = tournaments.get(match.part());
                    ProblemException.requireUnchanged(
                            true,
                            event.ref(match.fixture()).equals(match)
                                    && has(event, event.tournament().pairing(match.fixture())));
                    transcripts.delete(event.match(match.fixture()).id());
                    writer.note(actor, event, match.fixture(), ChangeKind.TRANSCRIPT_REMOVED);
                }));
    }

    /** A transcript belongs to a match for as long as the result is between its players, with its winner. */
    public boolean has(StoredTournament event, Pairing pairing) {
        FixtureId match = event.match(pairing.id()).id();
        return pairing.result()
                        .filter(result -> transcripts.hasWinner(match, result.winner()))
                        .isPresent()
                && pairing.entries().containsAll(transcripts.players(match));
    }

    /** The ids of a tournament's fixtures that have a transcript. */
    public List<Integer> of(StoredTournament event) {
        List<FixtureId> matches = attached.get(event.id(), transcripts::matchesIn);
        return event.tournament().pairings().stream()
                .filter(pairing -> matches.contains(event.match(pairing.id()).id()) && has(event, pairing))
                .map(Pairing::id)
                .toList();
    }

    String uploadOf(FixtureId matchId) {
        return transcripts.upload(matchId);
    }

    /** The left one first. */
    public List<Integer> entriesOf(FixtureId matchId) {
        return transcripts.players(matchId);
    }

    /** Under the players' names in the club, so that a renamed or anonymised player is so here too. */
    public Replay replay(FixtureId matchId) {
        MatchRef match = results.locate(matchId);
        StoredTournament event = tournaments.get(match.part());
        if (!has(event, event.tournament().pairing(match.fixture()))) {
            throw ProblemException.notFound("result.unknownMatch");
        }
        List<Integer> players = transcripts.players(matchId);
        return renamed(matchId, event.nameOf(players.get(0)), event.nameOf(players.get(1)));
    }

    /** An uploaded file names its players in its own way, so it gives way to a copy with only the moves. */
    @Override
    public void anonymisePlayer(long player, Actor by) {
        for (FixtureId match : transcripts.matches().stream()
                .filter(any -> isPlayedBy(any, player))
                .toList()) {
            transcripts.replaceFile(
                    match, renamed(match, "White", "Red").toMat().getBytes(UTF_8));
        }
    }

    private boolean isPlayedBy(FixtureId matchId, long player) {
        List<Integer> sides = transcripts.players(matchId);
        return tournaments.get(results.locate(matchId).part()).tournament().entries().stream()
                .anyMatch(entry -> sides.contains(entry.id()) && entry.has(player));
    }

    private Replay renamed(FixtureId matchId, String left, String right) {
        return Replay.of(Transcript.read(transcripts.file(matchId)).between(left, right));
    }

    private static List<Integer> leftAndRight(Pairing pairing, int leftEntry) {
        if (pairing.entries().size() < 2 || !pairing.involves(leftEntry)) {
            throw ProblemException.conflict("result.changedMeanwhile");
        }
        return pairing.entries().stream()
                .sorted(comparing(entry -> entry != leftEntry))
                .toList();
    }
}
