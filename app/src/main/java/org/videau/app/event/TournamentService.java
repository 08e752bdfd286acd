package org.videau.app.event;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Service;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.store.ReadCache;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.Round;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import org.videau.rules.tournament.director.Pairings;
import org.videau.rules.tournament.director.Rounds;
import org.videau.rules.tournament.director.Setup;

/** Creating a tournament, setting it up and moving it on. */
@Service
public class TournamentService {
    public static final Topic ANY_TOURNAMENT = Topic.of(TournamentChanged.class).or(Topic.of(TournamentDeleted.class));

    private static final Comparator<TournamentSummary> LATEST_FIRST = comparing(TournamentSummary::date)
            .thenComparing(TournamentSummary::id)
            .reversed();

    private final Writes writes;
    private final EventWriter writer;
    private final TournamentRepository tournaments;
    private final Entrants entrants;
    private final Admission admission;
    private final DrawSeeds seeds;
    private final ObjectProvider<EventExtra> extras;
    private final Supplier<List<TournamentSummary>> summaries;
    private final ReadCache<EventId, Optional<TournamentSummary>> summaryById;
    private final EventStore events;

    TournamentService(
            Writes writes,
            EventWriter writer,
            TournamentRepository tournaments,
            Entrants entrants,
            Admission admission,
            DrawSeeds seeds,
            ObjectProvider<EventExtra> extras,
            ReadCaches caches,
            EventStore events) {
        this.events = events;
        this.writes = writes;
        this.writer = writer;
        this.tournaments = tournaments;
        this.entrants = entrants;
        this.admission = admission;
        this.seeds = seeds;
        this.extras = extras;
        this.summaryById = caches.byEvent(10_000);
        Supplier<List<List<TournamentSummary>>> batches = caches.inBatches(tournaments::ids, tournaments::summaries);
        this.summaries = caches.single(() -> batches.get().stream()
                .flatMap(List::stream)
                .sorted(LATEST_FIRST)
                .toList());
    }

    /** Latest first. */
    public List<TournamentSummary> all() {
        return summaries.get();
    }

    /** Those of {@link #all} that have these ids. */
    public List<TournamentSummary> among(Collection<EventId> ids) {
        return summaryById
                .getAll(ids, missing -> {
                    Map<EventId, TournamentSummary> found = tournaments.summaries(List.copyOf(missing)).stream()
                            .collect(toMap(TournamentSummary::id, event -> event));
                    return missing.stream().collect(toMap(id -> id, id -> Optional.ofNullable(found.get(id))));
                })
                .values()
                .stream()
                .flatMap(Optional::stream)
                .sorted(LATEST_FIRST)
                .toList();
    }

    /** Costs the same however long the club's history is. */
    public List<TournamentSummary> unfinished() {
        return tournaments.unfinished();
    }

    public StoredTournament get(EventId id) {
        return events.get(id);
    }

    public StoredTournament get(Part part) {
        return events.get(part);
    }

    public StoredTournament create(Actor actor, EventDetails details, Settings settings) {
        return writes.write(actor, Right.ORGANISE, () -> {
            requireBoardsForTeams(details, settings);
            return writer.create(actor, details, Tournament.create(settings, seeds.next()));
        });
    }

    /** Refused if the details or the settings are no longer those {@code shown}. */
    public StoredTournament update(Actor actor, StoredTournament shown, EventDetails details, Settings settings) {
        EventId id = shown.id();
        return writer.asOne(actor, Right.ORGANISE, id, () -> {
            requireBoardsForTeams(details, settings);
            ProblemException.requireUnchanged(shown.details(), get(id).details());
            ProblemException.requireUnchanged(
                    shown.tournament().settings(), get(id).tournament().settings());
            if (settings.isForTeams() != shown.isForTeams() && get(id).players() > 0) {
                throw ProblemException.invalid("team.kindFixed");
            }
            StoredTournament event = writer.change(
                    actor,
                    id,
                    tournament -> Setup.change(tournament, settings),
                    after -> HistoryMessage.of(ChangeKind.SETTINGS));
            if (details.equals(event.details())) {
                return;
            }
            if (details.entryKind() != event.details().entryKind()) {
                requireEveryoneAlone(event);
            }
            writer.save(EventChange.of(actor, event, event.competition(), HistoryMessage.of(ChangeKind.DETAILS))
                    .with(details));
        });
    }

    private static void requireBoardsForTeams(EventDetails details, Settings settings) {
        if (settings.isForTeams() != (details.entryKind() == EntryKind.TEAM)) {
            throw ProblemException.invalid("team.boardsAreForTeams");
        }
    }

    private void requireEveryoneAlone(StoredTournament event) {
        if (event.tournament().isDrawn()
                || Stream.concat(
                                event.tournament().entries().stream().map(Entry::asEntrant),
                                admission.waitingFor(event).stream())
                        .anyMatch(entrant -> !entrant.partners().isEmpty())) {
            throw ProblemException.invalid("pair.kindFixed");
        }
    }

    /** Makes a change from a form, unless the part of the tournament that the form showed is no longer the same. */
    public StoredTournament asShown(
            Actor actor, StoredTournament shown, Function<Tournament, Object> part, Supplier<StoredTournament> change) {
        return writes.write(actor, Right.ORGANISE, () -> {
            ProblemException.requireUnchanged(
                    part.apply(shown.tournament()), part.apply(get(shown.id()).tournament()));
            return change.get();
        });
    }

    /** Asking again for a draw that has been made changes nothing. */
    public StoredTournament draw(Actor actor, EventId id) {
        return draw(actor, id, UnaryOperator.identity(), 0);
    }

    /** With the field as {@code lastCall} leaves it, in one change that can be undone. */
    public StoredTournament draw(Actor actor, EventId id, UnaryOperator<Tournament> lastCall, int keptPlaces) {
        return writer.change(
                actor,
                id,
                tournament ->
                        tournament.isDrawn() ? tournament : drawn(get(id), lastCall.apply(tournament), keptPlaces),
                after -> HistoryMessage.of(ChangeKind.DRAWN, after.seed()));
    }

    private Tournament drawn(StoredTournament event, Tournament field, int keptPlaces) {
        return Rounds.draw(
                entrants.withCurrentRatings(event.isForPairs() ? Entries.pairByLot(field) : field), keptPlaces);
    }

    public StoredTournament closeReEntry(Actor actor, EventId id) {
        return writer.change(actor, id, Rounds::closeReEntry, after -> HistoryMessage.of(ChangeKind.RE_ENTRY_CLOSED));
    }

    /** A new tournament like an earlier one, with nobody entered. */
    public StoredTournament copy(Actor actor, EventId model, String name, LocalDate date) {
        return writes.write(actor, Right.ORGANISE, () -> {
            StoredTournament copy = create(actor, get(model).details().again(name, date), planned(model));
            extras.orderedStream().forEach(extra -> extra.copyEvent(get(model), copy, actor));
            return copy;
        });
    }

    /** Pairs the round, or makes the cut, that was due in {@code seen}. Asking twice does it once. */
    public StoredTournament advance(Actor actor, StoredTournament seen) {
        return writer.asOne(actor, Right.ORGANISE, seen.id(), () -> {
            StoredTournament before = get(seen.id());
            ProblemException.requireUnchanged(
                    seen.tournament().seed(), before.tournament().seed());
            Tournament after = Rounds.advanceFrom(before.tournament(), seen.tournament());
            if (after.pairings().size() != before.tournament().pairings().size()) {
                writer.save(
                        actor,
                        before,
                        after,
                        HistoryMessage.of(ChangeKind.of(Rounds.next(before.tournament())), after.rounds(Flight.SWISS)));
            }
        });
    }

    /** The settings as the organiser last chose them, with their automatic numbers still open. */
    Settings planned(EventId id) {
        return tournaments.planned(id);
    }

    public StoredTournament cancelDraw(Actor actor, EventId id) {
        return writer.change(
                actor,
                id,
                tournament -> Rounds.cancelDraw(tournament, seeds.next()).with(planned(id)),
                after -> HistoryMessage.of(ChangeKind.DRAW_CANCELLED));
    }

    public StoredTournament setLengths(Actor actor, EventId id, Map<Round, Integer> lengths) {
        return writer.change(
                actor,
                id,
                tournament -> {
                    Tournament next = tournament;
                    for (Map.Entry<Round, Integer> length : lengths.entrySet()) {
                        next = Setup.length(next, length.getKey(), length.getValue());
                    }
                    return next;
                },
                after -> HistoryMessage.of(ChangeKind.LENGTHS));
    }

    public StoredTournament setHeadStart(Actor actor, MatchRef match, Points score) {
        return writes.write(actor, Right.ORGANISE, () -> {
            StoredTournament part = get(match.part());
            ResultService.requireCurrent(part, match);
            writer.save(
                    actor,
                    part,
                    Pairings.headStart(part.tournament(), match.fixture(), score),
                    HistoryMessage.of(ChangeKind.HEAD_START, score)
                            .about(
                                    part.tournament(),
                                    part.tournament().pairing(match.fixture()).entries()));
            return get(match.part());
        });
    }

    /** Only a tournament without a result can go. */
    public void delete(Actor actor, EventId id) {
        writes.run(actor, Right.ORGANISE, () -> {
            if (get(id).parts().anyMatch(StoredTournament::hasAResult)) {
                throw ProblemException.invalid("tournament.hasResults");
            }
            extras.orderedStream().forEach(extra -> extra.requireDeletable(id));
            extras.orderedStream().forEach(extra -> extra.deleteEvent(id));
            writer.delete(get(id));
        });
    }
}
