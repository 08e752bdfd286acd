package org.videau.app.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Club.ORGANISER;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.videau.app.Club;
import org.videau.app.Install;
import org.videau.app.platform.store.RowsRewritten;
import org.videau.app.platform.store.Writes;
import org.videau.app.record.MatchListService;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonId;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.Scoring;

/** A club with a long history of 26-player knockouts. */
final class TenYears {
    private static final int FIELD = 26;

    private TenYears() {}

    /** One night is played through the services, and copied to earlier days with other players. */
    static void build(Path folder, int players, int matches) {
        try (Install install = Install.in(folder.resolve("videau-data"), "--videau.backup.automatic=false")) {
            int events = matches / (FIELD - 1);
            Club club = install.get(Club.class);
            club.playOut(club.knockout(FIELD));
            club.players()
                    .findOrAdd(
                            ORGANISER,
                            Stream.generate(Club::newcomer)
                                    .limit(players - FIELD)
                                    .toList());
            String copies = " from %s, system_range(2, " + events + ") as copy (n) where %s = 1";
            String fixture =
                    "number, flight, round, group_number, a_feed, a_source, b_feed, b_source, a_head_start, b_head_start, version, result_kind, a_entry, b_entry, winner_entry, a_score, b_score, match_length, played_at";
            install.sql()
                    .update(
                            "insert into tournament (id, name, held_on, settings, planned, seed, rules, standalone, status, version)"
                                    + " select n, name, dateadd(day, -1 - (" + events + " - n) * 3650 / " + events
                                    + ", held_on), settings, planned, seed, rules, standalone, status, version"
                                    + copies.formatted("tournament", "id"));
            install.sql()
                    .update("insert into entry (tournament_id, number, player_id, rating, seed, status, excused_rounds)"
                            + " select n, number, 1 + mod(n * 37 + number * 71, " + players
                            + "), rating, seed, status, excused_rounds" + copies.formatted("entry", "tournament_id"));
            install.sql()
                    .update("insert into fixture (tournament_id, " + fixture + ") select n, " + fixture
                            + copies.formatted("fixture", "tournament_id"));
            install.sql().update("alter table tournament alter column id restart with " + (events + 1));
            install.get(Writes.class)
                    .runWithoutActor(() -> install.get(Writes.class).announce(new RowsRewritten()));
            LocalDate today = LocalDate.now();
            install.get(SeasonService.class)
                    .save(ORGANISER, new Season(SeasonId.NONE, "This year", today.minusYears(1), today, Scoring.USUAL));
            assertThat(install.get(MatchListService.class).all()).hasSize(matches);
        }
    }
}
