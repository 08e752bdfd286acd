package org.videau.app.event;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.videau.app.db.Tables.ENTRY;
import static org.videau.app.db.Tables.ENTRY_PARTNER;
import static org.videau.app.db.Tables.TOURNAMENT;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.TournamentRecord;
import org.videau.app.platform.store.Statements;
import org.videau.app.platform.store.StoredJson;
import org.videau.app.platform.text.TextLimits;
import org.videau.rules.team.Meeting;
import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Rounds;

@Repository
class TournamentRepository {
    private final DSLContext sql;
    private final EntryRepository entries;
    private final FixtureRepository fixtures;
    private final MeetingRepository meetings;
    private final Statements statements;

    TournamentRepository(
            DSLContext sql,
            EntryRepository entries,
            FixtureRepository fixtures,
            MeetingRepository meetings,
            Statements statements) {
        this.statements = statements;
        this.meetings = meetings;
        this.sql = sql;
        this.entries = entries;
        this.fixtures = fixtures;
    }

    List<TournamentSummary> summaries(List<EventId> ids) {
        return summaries(TOURNAMENT.ID.in(ids));
    }

    /** Single matches too. */
    List<EventId> ids() {
        return sql.select(TOURNAMENT.ID).from(TOURNAMENT).orderBy(TOURNAMENT.ID).fetch(TOURNAMENT.ID);
    }

    List<TournamentSummary> unfinished() {
        return summaries(TOURNAMENT.STATUS.in(
                StoredTournament.Status.REGISTRATION.name(), StoredTournament.Status.RUNNING.name()));
    }

    private List<TournamentSummary> summaries(Condition wanted) {
        Field<Integer> entryCount =
                DSL.field(DSL.selectCount().from(ENTRY).where(ENTRY.TOURNAMENT_ID.eq(TOURNAMENT.ID)));
        Field<Integer> playerCount = DSL.field(DSL.select(DSL.countDistinct(ENTRY.PLAYER_ID))
                .from(ENTRY)
                .where(ENTRY.TOURNAMENT_ID.eq(TOURNAMENT.ID)));
        Field<Integer> partnerCount = DSL.field(DSL.select(DSL.countDistinct(ENTRY_PARTNER.PLAYER_ID))
                .from(ENTRY_PARTNER)
                .where(ENTRY_PARTNER.TOURNAMENT_ID.eq(TOURNAMENT.ID)));
        return sql.select(
                        TOURNAMENT.ID,
                        TOURNAMENT.NAME,
                        TOURNAMENT.HELD_ON,
                        TOURNAMENT.STATUS.convertFrom(StoredTournament.Status::valueOf),
                        entryCount,
                        playerCount,
                        playerCount.plus(partnerCount),
                        TOURNAMENT.VERSION,
                        TOURNAMENT.ENTRY_KIND.convertFrom(EntryKind::valueOf))
                .from(TOURNAMENT)
                .where(TOURNAMENT.STANDALONE.isFalse(), wanted)
                .orderBy(TOURNAMENT.HELD_ON.desc(), TOURNAMENT.ID.desc())
                .fetch(Records.mapping(TournamentSummary::new));
    }

    Optional<StoredTournament> find(EventId id) {
        return sql.fetchOptional(TOURNAMENT, TOURNAMENT.ID.eq(id)).map(row -> {
            Map<Part, FixtureRepository.Stored> parts = fixtures.load(id);
            FixtureRepository.Stored own = parts.getOrDefault(Part.of(id), FixtureRepository.Stored.NONE);
            Settings settings = StoredJson.read(row.getSettings(), Settings.class);
            EntryRepository.Stored entered = entries.load(id);
            Tournament tournament = new Tournament(settings, row.getSeed(), entered.entries(), own.fixtures());
            // Version 1.0.0 kept no lot, and no SQL can work it out, so its cuts are read from the standings until
            // their next save.
            Set<Integer> byLot = row.getThroughByLot() == null
                    ? Rounds.throughByLot(tournament.withFixtures(List.of()), tournament)
                    : NumberSets.read(row.getThroughByLot());
            return new StoredTournament(
                    id,
                    details(row),
                    row.getVersion(),
                    tournament,
                    own.matches(),
                    byLot,
                    entered.names(),
                    settings.isForTeams()
                            ? meetings.of(id).stream()
                                    .collect(toMap(
                                            meeting -> meeting.meeting().key(),
                                            meeting -> boards(row, tournament, meeting, parts)))
                            : Map.of(),
                    settings.isForTeams() ? meetings.lineUps(id) : Map.of(),
                    Optional.empty());
        });
    }

    private static StoredTournament boards(
            TournamentRecord event,
            Tournament teams,
            MeetingRepository.Row row,
            Map<Part, FixtureRepository.Stored> parts) {
        MeetingRef meeting = row.meeting();
        FixtureRepository.Stored stored = requireNonNull(parts.get(new Part(event.getId(), Optional.of(meeting.id()))));
        EventDetails own = details(event);
        String name = meeting.key().isDueIn(teams)
                ? meeting.key().teams().stream()
                        .map(team -> teams.entry(team).name())
                        .collect(joining(" – "))
                : own.name();
        return new StoredTournament(
                event.getId(),
                new EventDetails(
                        TextLimits.cut(name),
                        own.date(),
                        own.rules(),
                        new EventKind.ForSingles(own.rated()),
                        own.pace()),
                event.getVersion(),
                Meeting.of(teams, meeting.key(), row.players(), stored.fixtures())
                        .boards(),
                stored.matches(),
                Set.of(),
                row.players().stream().collect(toMap(Entry::person, Entry::name, (first, merged) -> first)),
                Map.of(),
                Map.of(),
                Optional.of(meeting));
    }

    EventId add(EventDetails details, Tournament tournament) {
        TournamentRecord row = fill(fill(sql.newRecord(TOURNAMENT), details), tournament);
        row.setVersion(0);
        statements.aboutNoEvent(row::insert);
        return row.getId();
    }

    void setVersion(EventId id, int version) {
        statements.about(
                id, sql.update(TOURNAMENT).set(TOURNAMENT.VERSION, version).where(TOURNAMENT.ID.eq(id))::execute);
    }

    /** Writes only what differs. A new result is dated {@code now}, unless {@code playedAt} has its fixture. */
    void save(EventChange change, Map<Integer, Instant> playedAt, Instant now) {
        StoredTournament before = change.before();
        Tournament after = change.after().tournament();
        TournamentRecord row = fill(fill(new TournamentRecord(), change.details()), after);
        row.setVersion(before.version() + 1);
        row.setThroughByLot(NumberSets.write(before.throughByLotAfter(after)));
        Settings old = before.tournament().settings();
        if (before.tournament().isDrawn()
                && after.isDrawn()
                && !after.settings().equals(old)) {
            row.setPlanned(StoredJson.write(PlannedSettings.following(planned(before.id()), old, after.settings())));
        }
        statements.about(before.id(), () -> {
            sql.update(TOURNAMENT).set(row).where(TOURNAMENT.ID.eq(before.id())).execute();
            if (before.tournament().isDrawn() && !after.isDrawn()) {
                entries.forgetFormerPartners(before.id());
            }
            entries.save(
                    before.id(),
                    before.tournament().entries(),
                    after.entries(),
                    after.settings().isForTeams());
            fixtures.save(
                    before.part(),
                    Optional.of(before),
                    after,
                    row.getVersion(),
                    fixture -> playedAt.getOrDefault(fixture, now));
            meetings.save(before, change.after(), now);
        });
    }

    Settings planned(EventId id) {
        return StoredJson.read(sql.fetchSingle(TOURNAMENT, TOURNAMENT.ID.eq(id)).getPlanned(), Settings.class);
    }

    void delete(EventId id) {
        statements.about(id, sql.deleteFrom(TOURNAMENT).where(TOURNAMENT.ID.eq(id))::execute);
    }

    private static EventDetails details(TournamentRecord row) {
        return new EventDetails(
                row.getName(),
                row.getHeldOn(),
                StoredJson.read(row.getRules(), MatchRules.class),
                row.getStandalone()
                        ? new EventKind.SingleMatch(row.getRated())
                        : EventKind.of(EntryKind.valueOf(row.getEntryKind()), row.getRated()),
                Pace.of(row.getLeague()));
    }

    private static TournamentRecord fill(TournamentRecord row, EventDetails details) {
        row.setName(details.name());
        row.setHeldOn(details.date());
        row.setRules(StoredJson.write(details.rules()));
        row.setStandalone(details.standalone());
        row.setRated(details.rated());
        row.setLeague(details.league());
        row.setEntryKind(details.entryKind().name());
        return row;
    }

    private static TournamentRecord fill(TournamentRecord row, Tournament tournament) {
        row.setSettings(StoredJson.write(tournament.settings()));
        if (!tournament.isDrawn()) {
            row.setPlanned(row.getSettings());
        }
        row.setSeed(tournament.seed());
        row.setStatus(StoredTournament.Status.of(tournament).name());
        return row;
    }
}
