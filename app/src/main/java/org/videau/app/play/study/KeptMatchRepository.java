package org.videau.app.play.study;

import static org.videau.app.db.Tables.KEPT_MATCH;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.KeptMatchRecord;
import org.videau.app.play.AnalysisQueue;
import org.videau.rules.board.Side;
import org.videau.simulator.analysis.Performance;

@Repository
class KeptMatchRepository {
    private static final Condition HAS_MOVES = KEPT_MATCH.MOVES.ne("");

    private final DSLContext sql;

    /** A game on screen whose moves have not been copied yet. */
    record Awaited(String id, String game, Instant since, Side own) {}

    KeptMatchRepository(DSLContext sql) {
        this.sql = sql;
    }

    /** The latest first. */
    List<KeptMatch> of(long player) {
        return where(KEPT_MATCH.PLAYER_ID.eq(player));
    }

    Optional<KeptMatch> find(long player, String id) {
        return where(KEPT_MATCH.PLAYER_ID.eq(player).and(KEPT_MATCH.ID.eq(id))).stream()
                .findFirst();
    }

    private List<KeptMatch> where(Condition wanted) {
        return sql.select(KEPT_MATCH.asterisk().except(KEPT_MATCH.MOVES))
                .from(KEPT_MATCH)
                .where(wanted, HAS_MOVES)
                .orderBy(KEPT_MATCH.KEPT_AT.desc(), KEPT_MATCH.ID)
                .fetchInto(KEPT_MATCH)
                .map(row -> new KeptMatch(
                        row.getId(),
                        row.getKeptAt().toInstant(),
                        List.of(row.getLeftName(), row.getRightName()),
                        row.getScore(),
                        Optional.ofNullable(row.getOwnSide()).map(Side::valueOf),
                        Optional.of(new Performance(
                                        row.getPlays(),
                                        row.getPlays(),
                                        row.getCubes(),
                                        row.getCheckerLoss(),
                                        row.getCubeLoss(),
                                        0))
                                .filter(any -> row.getEngine().equals(AnalysisQueue.engineVersion()))));
    }

    List<Awaited> awaited(long player) {
        return sql.selectFrom(KEPT_MATCH)
                .where(KEPT_MATCH.PLAYER_ID.eq(player), HAS_MOVES.not())
                .fetch(row -> new Awaited(
                        row.getId(), row.getGameId(), row.getKeptAt().toInstant(), Side.valueOf(row.getOwnSide())));
    }

    /** Empty for a match that was not played here. */
    Optional<String> gameOf(String id) {
        return sql.select(KEPT_MATCH.GAME_ID)
                .from(KEPT_MATCH)
                .where(KEPT_MATCH.ID.eq(id))
                .fetchOptional(KEPT_MATCH.GAME_ID);
    }

    String moves(String id) {
        return sql.fetchSingle(KEPT_MATCH, KEPT_MATCH.ID.eq(id)).getMoves();
    }

    /** By id. */
    Map<String, String> movesOf(long player) {
        return sql.select(KEPT_MATCH.ID, KEPT_MATCH.MOVES)
                .from(KEPT_MATCH)
                .where(KEPT_MATCH.PLAYER_ID.eq(player), HAS_MOVES)
                .fetchMap(KEPT_MATCH.ID, KEPT_MATCH.MOVES);
    }

    /** Those that were not played here. */
    int countFiles(Optional<Long> player) {
        return sql.fetchCount(
                KEPT_MATCH,
                KEPT_MATCH.GAME_ID.isNull(),
                player.map(KEPT_MATCH.PLAYER_ID::eq).orElse(DSL.noCondition()));
    }

    void add(long player, KeptMatch match, @Nullable String game, String moves) {
        sql.executeInsert(new KeptMatchRecord(
                match.id(),
                player,
                match.keptAt().atOffset(ZoneOffset.UTC),
                game,
                match.names().get(0),
                match.names().get(1),
                match.score(),
                moves,
                match.own().map(Side::name).orElse(null),
                "",
                0,
                0,
                0.0,
                0.0));
    }

    void setSide(String id, Side own) {
        sql.update(KEPT_MATCH)
                .set(KEPT_MATCH.OWN_SIDE, own.name())
                .set(KEPT_MATCH.ENGINE, "")
                .where(KEPT_MATCH.ID.eq(id))
                .execute();
    }

    /** Unless the player has changed sides meanwhile. */
    void setFigures(String id, Side own, Performance played) {
        sql.update(KEPT_MATCH)
                .set(KEPT_MATCH.ENGINE, AnalysisQueue.engineVersion())
                .set(KEPT_MATCH.PLAYS, played.countedMoves())
                .set(KEPT_MATCH.CUBES, played.closeCubes())
                .set(KEPT_MATCH.CHECKER_LOSS, played.checkerLoss())
                .set(KEPT_MATCH.CUBE_LOSS, played.cubeLoss())
                .where(KEPT_MATCH.ID.eq(id), KEPT_MATCH.OWN_SIDE.eq(own.name()))
                .execute();
    }

    void delete(String id) {
        sql.deleteFrom(KEPT_MATCH).where(KEPT_MATCH.ID.eq(id)).execute();
    }
}
