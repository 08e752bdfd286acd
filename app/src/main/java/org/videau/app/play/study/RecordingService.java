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
import org.videau.app.people.PlayerData;
import org.videau.app.people.PlayerService;
import org.videau.app.platform.security.AccessControl;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.play.Viewer;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.transcript.ScoreSheet;

/** Drafts of matches, stored line by line. Anyone may keep one, within limits. One of a club's match is the staff's. */
@Service
public class RecordingService implements PlayerData {
    private static final int MOST_FOR_A_PLAYER = 10;
    private static final int MOST_IN_ALL = 2000;
    private static final Duration VISITORS_KEPT = Duration.ofDays(30);

    private final Throttle openings = new Throttle(20, Duration.ofHours(1));
    private final Throttle lines = new Throttle(6000, Duration.ofHours(1));
    private final Writes writes;
    private final AccessControl access;
    private final RecordingRepository drafts;
    private final TournamentService tournaments;
    private final ResultService results;
    private final PlayerService players;

    /** The club's match that a draft is of. */
    public record Subject(StoredTournament event, Pairing pairing) {}

    RecordingService(
            Writes writes,
            AccessControl access,
            RecordingRepository drafts,
            TournamentService tournaments,
            ResultService results,
            PlayerService players) {
        this.writes = writes;
        this.access = access;
        this.drafts = drafts;
        this.tournaments = tournaments;
        this.results = results;
        this.players = players;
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
                new ScoreSheet(options, List.of()));
        writes.runWithoutActor(() -> {
            drafts.deleteVisitorsOlderThan(VISITORS_KEPT);
            if (drafts.countPrivate() >= MOST_IN_ALL || ownedBy(viewer).size() >= MOST_FOR_A_PLAYER) {
                throw new ProblemException(ProblemException.Kind.TOO_MANY, "record.tooMany");
            }
            drafts.add(draft, viewer.player().orElse(null));
        });
        return draft.id();
    }

    /** The one draft of that match, begun now if need be. */
    public String of(Actor actor, MatchRef match) {
        return writes.write(actor, Right.SCORE, () -> {
            StoredTournament event = tournaments.get(match.part());
            Pairing pairing = event.tournament().pairing(match.fixture());
            FixtureId fixture = event.match(pairing.id()).id();
            MatchOptions options = event.details()
                    .rules()
                    .options(
                            event.tournament().length(pairing),
                            pairing.fixture().headStart());
            Optional<Recording> known = drafts.of(fixture);
            // The length or the rules may have been put right since.
            Recording draft = new Recording(
                    known.map(Recording::id).orElseGet(Secrets::token),
                    List.of("", ""),
                    Optional.of(fixture),
                    new ScoreSheet(
                            options,
                            known.map(earlier -> earlier.sheet().lines()).orElse(List.of())));
            drafts.delete(draft.id());
            drafts.add(draft, null);
            return draft.id();
        });
    }

    public Optional<Recording> find(Actor actor, String id) {
        return drafts.find(id).filter(draft -> draft.match().isEmpty() || actor.may(Right.SCORE));
    }

    public Recording get(Actor actor, String id) {
        Recording draft = find(actor, id).orElseThrow(() -> ProblemException.notFound("record.unknown"));
        draft.match().ifPresent(any -> access.require(actor, Right.SCORE));
        return draft;
    }

    public List<Recording> ownedBy(Viewer viewer) {
        return viewer.player().map(drafts::ownedBy).orElse(List.of());
    }

    /** Empty too if its match is gone, or has lost a player. */
    public Optional<Subject> subjectOf(Recording draft) {
        try {
            return draft.match()
                    .map(results::locate)
                    .map(match -> {
                        StoredTournament event = tournaments.get(match.part());
                        return new Subject(event, event.tournament().pairing(match.fixture()));
                    })
                    .filter(subject -> subject.pairing().entries().size() == 2);
        } catch (ProblemException gone) {
            return Optional.empty();
        }
    }

    /** Refused if the draft is no longer as it was {@code seen}. */
    public void save(Actor actor, Recording seen, ScoreSheet next, String address) {
        lines.spend(address);
        writes.runWithoutActor(() -> {
            ProblemException.requireUnchanged(seen, get(actor, seen.id()));
            drafts.update(seen.id(), next);
        });
    }

    public void delete(Actor actor, String id) {
        writes.runWithoutActor(() -> drafts.delete(get(actor, id).id()));
    }

    @Override
    public void mergePlayers(long duplicate, long kept, Actor by) {
        drafts.handOver(duplicate, kept);
    }

    @Override
    public void forgetPlayer(long player, Actor by) {
        String name = Names.fold(players.get(player).name());
        drafts.forget(player, written -> Names.fold(written).equals(name));
    }
}
