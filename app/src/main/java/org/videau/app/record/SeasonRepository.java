package org.videau.app.record;

import static org.videau.app.db.Tables.EVENT_WEIGHT;
import static org.videau.app.db.Tables.SEASON;
import static org.videau.app.db.Tables.SEASON_CHOICE;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.springframework.stereotype.Repository;
import org.videau.app.db.tables.records.EventWeightRecord;
import org.videau.app.db.tables.records.SeasonChoiceRecord;
import org.videau.app.db.tables.records.SeasonRecord;
import org.videau.app.event.EventExtra;
import org.videau.app.event.EventId;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.CheckedAtRestore;
import org.videau.app.platform.store.StoredJson;
import org.videau.rules.season.Decimals;
import org.videau.rules.season.Scoring;

@Repository
class SeasonRepository implements CheckedAtRestore, EventExtra {
    private final DSLContext sql;

    SeasonRepository(DSLContext sql) {
        this.sql = sql;
    }

    List<Season> latestFirst() {
        return sql.select(
                        SEASON.ID,
                        SEASON.NAME,
                        SEASON.FIRST_DAY,
                        SEASON.LAST_DAY,
                        SEASON.SCORING.convertFrom(json -> StoredJson.read(json, Scoring.class)))
                .from(SEASON)
                .orderBy(SEASON.FIRST_DAY.desc(), SEASON.ID.desc())
                .fetch(Records.mapping(Season::new));
    }

    void save(Season season) {
        SeasonRecord row = new SeasonRecord(
                season.id(), season.name(), season.firstDay(), season.lastDay(), StoredJson.write(season.scoring()));
        row.changed(SEASON.ID, false);
        if (season.id().equals(SeasonId.NONE)) {
            sql.executeInsert(row);
        } else {
            sql.executeUpdate(row, SEASON.ID.eq(season.id()));
        }
    }

    /** By tournament: whether it counts, where the organiser has said. */
    Map<EventId, Boolean> choices(SeasonId season) {
        return sql.selectFrom(SEASON_CHOICE)
                .where(SEASON_CHOICE.SEASON_ID.eq(season))
                .fetchMap(SEASON_CHOICE.TOURNAMENT_ID, SEASON_CHOICE.COUNTS);
    }

    void replaceChoices(EventId tournament, Map<SeasonId, Boolean> bySeason) {
        sql.deleteFrom(SEASON_CHOICE)
                .where(SEASON_CHOICE.TOURNAMENT_ID.eq(tournament))
                .execute();
        bySeason.forEach((season, counts) -> sql.executeInsert(new SeasonChoiceRecord(season, tournament, counts)));
    }

    /** Of the events that do not weigh 1. */
    Map<EventId, BigDecimal> weights() {
        return sql.selectFrom(EVENT_WEIGHT)
                .fetchMap(EVENT_WEIGHT.TOURNAMENT_ID, row -> new BigDecimal(row.getWeight()));
    }

    void setWeight(EventId event, BigDecimal weight) {
        sql.deleteFrom(EVENT_WEIGHT).where(EVENT_WEIGHT.TOURNAMENT_ID.eq(event)).execute();
        if (weight.compareTo(BigDecimal.ONE) != 0) {
            sql.executeInsert(new EventWeightRecord(event, Decimals.tidy(weight).toPlainString()));
        }
    }

    /** So a league's division keeps its weight from one edition to the next. */
    @Override
    public void copyEvent(StoredTournament model, StoredTournament copy, Actor by) {
        Optional.ofNullable(weights().get(model.id())).ifPresent(weight -> setWeight(copy.id(), weight));
    }

    void delete(SeasonId id) {
        sql.deleteFrom(SEASON).where(SEASON.ID.eq(id)).execute();
    }

    @Override
    public void checkAll() {
        latestFirst();
        weights();
    }
}
