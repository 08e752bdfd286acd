package org.videau.app.player;

import org.jooq.DSLContext;
import java.util.List;
import static org.videau.app.db.Tables.PLAYER;
import org.videau.app.db.tables.records.PlayerRecord;
import org.jooq.Records;
import org.springframework.stereotype.Repository;

@Repository
class PlayerRepository {
    private final DSLContext sql;

    PlayerRepository(DSLContext sql) {
        this.sql = sql;
    }

    List<Player> all() {
        return sql.select(PLAYER.ID, PLAYER.NAME, PLAYER.CLUB, PLAYER.STARTING_RATING).from(PLAYER).fetch(Records.mapping(Player::new));
    }

    Player add(PlayerDraft draft) {
        PlayerRecord row = fill(sql.newRecord(PLAYER), draft);
        row.insert();
        return new Player(row.getId(), draft.name(), draft.club(), draft.startingRating());
    }

    void update(long id, PlayerDraft draft) {
        sql.update(PLAYER).set(fill(new PlayerRecord(), draft)).where(PLAYER.ID.eq(id)).execute();
    }

    private static PlayerRecord fill(PlayerRecord row, PlayerDraft draft) {
        row.setName(draft.name());
        row.setClub(draft.club());
        row.setStartingRating(draft.startingRating());
        return row;
    }
}
