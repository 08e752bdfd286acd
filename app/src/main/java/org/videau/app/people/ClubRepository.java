package org.videau.app.people;

import static org.videau.app.db.Tables.CLUB;

import java.time.ZoneId;
import java.util.Currency;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.springframework.stereotype.Repository;
import org.videau.app.platform.store.CheckedAtRestore;
import org.videau.rules.game.Opening;

@Repository
class ClubRepository implements CheckedAtRestore {
    private final DSLContext sql;

    ClubRepository(DSLContext sql) {
        this.sql = sql;
    }

    ClubProfile profile() {
        return sql.select(CLUB.NAME, CLUB.ABOUT).from(CLUB).fetchSingle(Records.mapping(ClubProfile::new));
    }

    RatingRules ratingRules() {
        return sql.select(CLUB.STARTING_RATING, CLUB.NEWCOMER_BOOST)
                .from(CLUB)
                .fetchSingle(Records.mapping(RatingRules::new));
    }

    void save(RatingRules rules) {
        sql.update(CLUB)
                .set(CLUB.STARTING_RATING, rules.start())
                .set(CLUB.NEWCOMER_BOOST, rules.newcomerBoost())
                .execute();
    }

    Optional<Currency> currency() {
        return Optional.of(sql.select(CLUB.CURRENCY).from(CLUB).fetchSingle().value1())
                .filter(code -> !code.isEmpty())
                .map(Currency::getInstance);
    }

    void saveCurrency(Optional<Currency> currency) {
        sql.update(CLUB)
                .set(CLUB.CURRENCY, currency.map(Currency::getCurrencyCode).orElse(""))
                .execute();
    }

    Optional<Opening> opening() {
        return Optional.of(sql.select(CLUB.OPENING).from(CLUB).fetchSingle().value1())
                .filter(name -> !name.isEmpty())
                .map(Opening::valueOf);
    }

    void save(Opening opening) {
        sql.update(CLUB).set(CLUB.OPENING, opening.name()).execute();
    }

    ZoneId zone() {
        return ZoneId.of(sql.select(CLUB.TIME_ZONE).from(CLUB).fetchSingle().value1());
    }

    void save(ZoneId zone) {
        sql.update(CLUB).set(CLUB.TIME_ZONE, zone.getId()).execute();
    }

    void saveCalendarId(String id) {
        sql.update(CLUB).set(CLUB.CALENDAR_ID, id).execute();
    }

    String calendarId() {
        return sql.select(CLUB.CALENDAR_ID).from(CLUB).fetchSingle().value1();
    }

    Optional<Logo> logo() {
        return sql.select(CLUB.LOGO, CLUB.LOGO_TYPE)
                .from(CLUB)
                .where(CLUB.LOGO.isNotNull())
                .fetchOptional(Records.mapping(Logo::new));
    }

    void save(ClubProfile profile) {
        sql.update(CLUB)
                .set(CLUB.NAME, profile.name())
                .set(CLUB.ABOUT, profile.about())
                .execute();
    }

    void save(Optional<Logo> logo) {
        sql.update(CLUB)
                .set(CLUB.LOGO, logo.map(Logo::bytes).orElse(null))
                .set(CLUB.LOGO_TYPE, logo.map(Logo::type).orElse(""))
                .execute();
    }

    /** A backup's logo is served to browsers, so it must be what it says. */
    @Override
    public void checkAll() {
        profile();
        ratingRules();
        currency();
        opening();
        zone();
        logo().ifPresent(logo -> save(Optional.of(Logo.ofItsType(logo.bytes()))));
    }
}
