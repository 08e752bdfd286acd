package org.videau.app.play.study;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import org.videau.app.event.FixtureId;
import org.videau.app.event.MatchRef;
import org.videau.app.event.ResultService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.play.TranscriptService;
import org.videau.app.play.Viewer;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.transcript.ScoreSheet;

/** Drafts of matches, stored line by line. Anyone may keep one, within limits. One of a club's match is the staff's. */
@Service
public class RecordingService {
    private static final int MOST_FOR_A_PLAYER = 10;
    private static final int MOST_FOR_ALL_VISITORS = 2000;
    private static final int MOST_IN_ALL = 20_000;

    /** After that, a visitor's draft with no line in it may give way to a new one. */
    private static final Duration IDLE_AFTER = Duration.ofDays(30);

    private final Throttle openings = new Throttle(20, Duration.ofHours(1));
    private final Throttle lines = new Throttle(6000, Duration.ofHours(1));
    private final Writes writes;
    private final TranscriptService transcripts;
    private final RecordingRepository drafts;
    private final TournamentService tournaments;
    private final ResultService results;

    /** The club's match that a draft is of. */
    public record Subject(StoredTournament event, Pairing pairing) {}

    RecordingService(
            Writes writes,
            TranscriptService transcripts,
            RecordingRepository drafts,
            TournamentService tournaments,
            ResultService results) {
        this.writes = writes;
        this.transcripts = transcripts;
        this.drafts = drafts;
        this.tournaments = tournaments;
        this.results = results;
    }

    /** Gives the new draft's id. A length of 0 is an unlimited session. */
    public String begin(Viewer viewer, String white, String red, int length, String address) {
        openings.spend(address);
        MatchOptions options = (length == 0
                        ? MatchOptions.unlimited(0).beaver(true).raccoon(true)
                        : MatchOptions.match(length))
                .build();
        Recording draft = new Recording(
                Secrets.token(),
                Stream.of(white, red)
                        .map(name -> TextLimits.optional(name, "field.name"))
                        .toList(),
                Optional.empty(),
                "",
                viewer.player(),
                new ScoreSheet(options, List.of()));
        writes.runWithoutActor(() -> {
            if (ownedBy(viewer).size() >= MOST_FOR_A_PLAYER || drafts.count() >= MOST_IN_ALL) {
                throw new ProblemException(ProblemException.Kind.TOO_MANY, "record.tooMany");
            }
            if (viewer.player().isEmpty()
                    && drafts.countOfVisitors() >= MOST_FOR_ALL_VISITORS
                    && !drafts.deleteOneLeftEmptyFor(IDLE_AFTER)) {
                throw new ProblemException(ProblemException.Kind.TOO_MANY, "record.noRoomForVisitors");
            }
            drafts.add(draft);
        });
        return draft.id();
    }

    /** The one draft of that match, begun now if need be. */
    public String of(Actor actor, MatchRef match) {
        return writes.write(actor, Right.SCORE, () -> {
            StoredTournament event = tournaments.get(match.part());
            Pairing pairing = event.tournament().pairing(match.fixture());
            FixtureId fixture = event.match(pairing.id()).id();
            Optional<Recording> known = drafts.of(fixture, pairing.entries().toString());
            // The length or the rules may have been put right since.
            Recording draft = new Recording(
                    known.map(Recording::id).orElseGet(Secrets::token),
                    List.of("", ""),
                    Optional.of(fixture),
                    pairing.entries().toString(),
                    Optional.empty(),
                    new ScoreSheet(
                            event.optionsOf(pairing),
                            known.map(earlier -> earlier.sheet().lines()).orElse(List.of())));
            drafts.delete(draft.id());
            drafts.add(draft);
            return draft.id();
        });
    }

    /** Once a club's match has its transcript, the moves give away error rates that a scorekeeper may not see. */
    public Optional<Recording> find(Viewer viewer, String id) {
        return drafts.find(id)
                .filter(draft -> draft.match().isEmpty()
                        ? draft.owner().isEmpty() || draft.owner().equals(viewer.player())
                        : viewer.actor()
                                .may(
                                        subjectOf(draft)
                                                        .filter(match ->
                                                                transcripts.has(match.event(), match.pairing()))
                                                        .isPresent()
                                                ? Right.ORGANISE
                                                : Right.SCORE));
    }

    public Recording get(Viewer viewer, String id) {
        return find(viewer, id).orElseThrow(() -> ProblemException.notFound("record.unknown"));
    }

    public List<Recording> ownedBy(Viewer viewer) {
        return viewer.player().map(drafts::ownedBy).orElse(List.of());
    }

    /** Empty too if its match is gone, or has gone to other players. */
    public Optional<Subject> subjectOf(Recording draft) {
        try {
            return draft.match()
                    .map(results::locate)
                    .map(match -> {
                        StoredTournament event = tournaments.get(match.part());
                        return new Subject(event, event.tournament().pairing(match.fixture()));
                    })
                    .filter(subject -> subject.pairing().entries().toString().equals(draft.entries()));
        } catch (ProblemException gone) {
            return Optional.empty();
        }
    }

    /** Refused if the draft is no longer as it was {@code seen}. */
    public void save(Viewer viewer, Recording seen, ScoreSheet next, String address) {
        lines.spend(address);
        writes.runWithoutActor(() -> {
            ProblemException.requireUnchanged(seen, get(viewer, seen.id()));
            drafts.update(seen.id(), next);
        });
    }

    public void delete(Viewer viewer, String id) {
        writes.runWithoutActor(() -> drafts.delete(get(viewer, id).id()));
    }
}
