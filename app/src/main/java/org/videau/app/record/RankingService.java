package org.videau.app.record;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.videau.app.people.ClubChanged;
import org.videau.app.people.ClubService;
import org.videau.app.people.CurrentRatings;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.RatingRules;
import org.videau.app.platform.sheet.Spreadsheet;
import org.videau.app.platform.store.ChangeNotices;
import org.videau.app.platform.store.ReadCaches;
import org.videau.app.platform.store.Topic;

/** FIBS ratings. */
@Service
public class RankingService implements CurrentRatings {
    public static final Topic RATINGS =
            MatchListService.ANY_MATCH.or(PlayerService.ANY_PLAYER).or(Topic.of(ClubChanged.class));

    private final PlayerService players;
    private final MatchListService matches;
    private final ClubService club;
    private final Supplier<Careers> careers;
    private final Supplier<RankingTable> table;
    private final ChangeNotices notices;
    private volatile boolean readingHistory;

    /** It only saves work: any earlier one leads to the same ratings. */
    private volatile Optional<Careers> latest = Optional.empty();

    RankingService(
            PlayerService players,
            MatchListService matches,
            ClubService club,
            ReadCaches caches,
            ChangeNotices notices) {
        this.notices = notices;
        this.players = players;
        this.matches = matches;
        this.club = club;
        this.careers = caches.single(this::replay);
        this.table = caches.single(() -> careers.get().table());
    }

    /** Everyone who has played a rated match or came with a rating, best first. */
    public List<Career> ranking() {
        return careers.get().bestFirst();
    }

    public RankingTable table() {
        return table.get();
    }

    public Career career(long player) {
        Player known = players.get(player);
        return careers.get().find(known.id()).orElseGet(() -> new Career(known, club.ratingRules()));
    }

    public Spreadsheet sheet(Locale locale) {
        return Spreadsheet.of(
                locale,
                "nav.ranking",
                List.of(
                        "standings.rank",
                        "field.name",
                        "field.club",
                        "field.country",
                        "field.rating",
                        "ranking.experience",
                        "standings.wins",
                        "standings.losses"),
                table().lines().stream().map(line -> {
                    Career career = line.career();
                    return List.of(
                            line.rank(),
                            career.player().name(),
                            career.player().club(),
                            career.player().country(),
                            Math.round(100 * career.rating().value()) / 100.0,
                            career.rating().experience(),
                            career.wins(),
                            career.losses());
                }));
    }

    @Override
    public double of(long player) {
        return career(player).rating().value();
    }

    @Override
    public double ofNewcomer() {
        return club.ratingRules().start();
    }

    @Override
    public boolean hasPlayed(long player) {
        return !career(player).steps().isEmpty();
    }

    @Override
    public Topic topic() {
        return RATINGS;
    }

    /** Reads the club's history before the first visitor has to wait for it. */
    @Scheduled(initialDelay = 0)
    void warmUp() {
        readingHistory = true;
        try {
            table();
        } finally {
            readingHistory = false;
            notices.publish(new HistoryRead());
        }
    }

    /** Ten years take some seconds after a start, and asking for a rating meanwhile waits for them. */
    public boolean isReadingHistory() {
        return readingHistory;
    }

    private Careers replay() {
        RatingRules rules = club.ratingRules();
        List<Player> everyone = players.all();
        Careers next = latest.map(earlier -> earlier.withPlayers(everyone, rules))
                .orElseGet(() -> Careers.ofNoMatch(everyone, rules))
                .of(matches.all(), players::get);
        latest = Optional.of(next);
        return next;
    }
}
