package org.videau.app.play;

import static org.videau.app.db.Tables.FIXTURE;
import static org.videau.app.db.Tables.GAME;
import static org.videau.app.db.Tables.GAME_ACTION;
import static org.videau.app.db.Tables.GAME_SEAT;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.GameActionRecord;
import org.videau.app.db.tables.records.GameRecord;
import org.videau.app.db.tables.records.GameSeatRecord;
import org.videau.app.event.EventId;
import org.videau.app.event.FixtureId;
import org.videau.app.event.MatchRef;
import org.videau.app.event.Part;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.store.StoredJson;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.notation.Snapshot;

@Repository
class GameRepository {
    private static final List<String> UNFINISHED = List.of(LiveGame.Status.OPEN.name(), LiveGame.Status.PAUSED.name());

    private final DSLContext sql;
    private final Clock clock;

    GameRepository(DSLContext sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    Optional<GameRow> find(String id) {
        return sql.fetchOptional(GAME, GAME.ID.eq(id)).map(row -> {
            MatchRef fixture = sql.select(
                            FIXTURE.TOURNAMENT_ID,
                            FIXTURE.MEETING_ID,
                            DSL.coalesce(FIXTURE.NUMBER, FIXTURE.BOARD),
                            FIXTURE.VERSION)
                    .from(FIXTURE)
                    .where(FIXTURE.ID.eq(row.getFixtureId()))
                    .fetchOne(match ->
                            new MatchRef(Part.of(match.value1(), match.value2()), match.value3(), match.value4()));
            List<GameSeat> seats = sql.select(
                            GAME_SEAT.KIND.convertFrom(GameSeat.Kind::valueOf),
                            GAME_SEAT.NAME,
                            GAME_SEAT.KEY_HASH,
                            GAME_SEAT.ENTRY_NUMBER,
                            GAME_SEAT.DICE_VALUE,
                            GAME_SEAT.LEVEL.convertFrom(level -> level == null ? null : Level.valueOf(level)))
                    .from(GAME_SEAT)
                    .where(GAME_SEAT.GAME_ID.eq(id))
                    .orderBy(GAME_SEAT.SIDE.desc())
                    .fetch(Records.mapping(GameSeat::new));
            return new GameRow(
                    id,
                    StoredJson.read(row.getOptions(), MatchOptions.class),
                    row.getStartPosition().isEmpty() ? null : Snapshot.parse(row.getStartPosition()),
                    LiveGame.Status.valueOf(row.getStatus()),
                    row.getDiceSeed(),
                    row.getRollsBefore(),
                    row.getThrown() == null ? null : Side.valueOf(row.getThrown()),
                    fixture,
                    seats);
        });
    }

    void add(
            String id,
            MatchOptions options,
            @Nullable Snapshot start,
            List<GameSeat> seats,
            @Nullable FixtureId fixture,
            String openedFrom) {
        sql.executeInsert(new GameRecord(
                id,
                StoredJson.write(options),
                LiveGame.Status.OPEN.name(),
                newSeed(),
                null,
                fixture,
                openedFrom,
                now(),
                0,
                start == null ? "" : start.xgid()));
        sql.batchInsert(seat(id, WHITE, seats.get(0)), seat(id, RED, seats.get(1)))
                .execute();
    }

    /** Games that came from a backup, which leaves out a seed that is still secret. */
    List<String> withoutSeed() {
        return sql.select(GAME.ID).from(GAME).where(GAME.DICE_SEED.eq("")).fetch(GAME.ID);
    }

    /** The players' values go too: they must be chosen after the seed, or the server could pick one that suits it. */
    void reseed(String id, int rollsBefore) {
        sql.update(GAME)
                .set(GAME.DICE_SEED, newSeed())
                .set(GAME.ROLLS_BEFORE, rollsBefore)
                .setNull(GAME.THROWN)
                .where(GAME.ID.eq(id))
                .execute();
        sql.update(GAME_SEAT)
                .set(GAME_SEAT.DICE_VALUE, "")
                .where(GAME_SEAT.GAME_ID.eq(id), GAME_SEAT.KIND.ne(GameSeat.Kind.COMPUTER.name()))
                .execute();
    }

    private static String newSeed() {
        return Secrets.token() + Secrets.token();
    }

    void seat(GameRow game, Side side, GameSeat seat) {
        sql.executeUpdate(seat(game.id(), side, seat));
    }

    void update(String id, LiveGame.Status status, @Nullable Side thrown) {
        sql.update(GAME)
                .set(GAME.STATUS, status.name())
                .set(GAME.THROWN, thrown == null ? null : thrown.name())
                .set(GAME.UPDATED_AT, now())
                .where(GAME.ID.eq(id))
                .execute();
    }

    List<Action> actionsFrom(String id, int first) {
        return sql.select(GAME_ACTION.ACTION)
                .from(GAME_ACTION)
                .where(GAME_ACTION.GAME_ID.eq(id), GAME_ACTION.NUMBER.ge(first))
                .orderBy(GAME_ACTION.NUMBER)
                .fetch(row -> StoredJson.read(row.value1(), Action.class));
    }

    void append(String id, List<Action> all, int first) {
        sql.batchInsert(IntStream.range(first, all.size())
                        .mapToObj(number -> new GameActionRecord(id, number, StoredJson.write(all.get(number))))
                        .toList())
                .execute();
    }

    /** An event's games, boards included, in the order in which they were last played. */
    List<GameRow> ofTournament(EventId event) {
        return sql.select(GAME.ID)
                .from(GAME)
                .join(FIXTURE)
                .on(FIXTURE.ID.eq(GAME.FIXTURE_ID))
                .where(FIXTURE.TOURNAMENT_ID.eq(event))
                .orderBy(GAME.UPDATED_AT)
                .fetch(row -> find(row.value1()).orElseThrow());
    }

    boolean hasActions(String id) {
        return sql.fetchExists(GAME_ACTION, GAME_ACTION.GAME_ID.eq(id));
    }

    void setOptions(String id, MatchOptions options) {
        sql.update(GAME)
                .set(GAME.OPTIONS, StoredJson.write(options))
                .where(GAME.ID.eq(id))
                .execute();
    }

    /** Games with both players seated and some play, most recently active first. */
    List<String> underWay(int most) {
        return sql.select(GAME.ID)
                .from(GAME)
                .where(GAME.STATUS.in(UNFINISHED))
                .andExists(DSL.selectOne().from(GAME_ACTION).where(GAME_ACTION.GAME_ID.eq(GAME.ID)))
                .orderBy(GAME.UPDATED_AT.desc())
                .limit(most)
                .fetch(GAME.ID);
    }

    /** Those of tournaments first, and then the most recently active. */
    List<String> unfinishedBetweenPeople(int most) {
        return sql.select(GAME.ID)
                .from(GAME)
                .where(GAME.STATUS.in(UNFINISHED))
                .andExists(DSL.selectOne().from(GAME_ACTION).where(GAME_ACTION.GAME_ID.eq(GAME.ID)))
                .andNotExists(DSL.selectOne()
                        .from(GAME_SEAT)
                        .where(GAME_SEAT.GAME_ID.eq(GAME.ID), GAME_SEAT.KIND.eq(GameSeat.Kind.COMPUTER.name())))
                .orderBy(GAME.FIXTURE_ID.isNull(), GAME.UPDATED_AT.desc())
                .limit(most)
                .fetch(GAME.ID);
    }

    int countUnfinishedCasual(Optional<String> openedFrom) {
        return sql.fetchCount(
                GAME,
                GAME.STATUS.in(UNFINISHED),
                GAME.FIXTURE_ID.isNull(),
                openedFrom.map(GAME.OPENED_FROM::eq).orElse(DSL.noCondition()));
    }

    /** Returns the ids deleted. */
    List<String> deleteCasualUnfinishedSince(Instant limit) {
        List<String> ids = sql.select(GAME.ID)
                .from(GAME)
                .where(
                        GAME.STATUS.in(UNFINISHED),
                        GAME.FIXTURE_ID.isNull(),
                        GAME.UPDATED_AT.lt(limit.atOffset(ZoneOffset.UTC)))
                .fetch(GAME.ID);
        sql.deleteFrom(GAME).where(GAME.ID.in(ids)).execute();
        return ids;
    }

    private static GameSeatRecord seat(String id, Side side, GameSeat seat) {
        return new GameSeatRecord(
                id,
                side.name(),
                seat.kind().name(),
                seat.name(),
                seat.keyHash(),
                seat.entry(),
                seat.diceValue(),
                seat.level() == null ? null : seat.level().name());
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }
}
