package org.videau.app.api;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.videau.app.event.EventId;
import org.videau.app.people.Player;
import org.videau.app.people.PlayerService;
import org.videau.app.people.PublicPlayers;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.record.Career;
import org.videau.app.record.RankingService;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonId;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.Decimals;
import org.videau.rules.season.Factor;
import org.videau.rules.season.Item;
import org.videau.rules.season.Scoring;
import org.videau.rules.season.SeasonLine;
import org.videau.rules.tournament.Flight;

/** What a club's website shows. No contact detail is ever here. */
@RestController
@RequestMapping("/api/v1")
class ClubApi {
    private final PlayerService players;
    private final RankingService ranking;
    private final SeasonService seasons;
    private final PublicPlayers listed;

    record PlayerJson(
            long id, String name, String club, String country, double rating, int experience, int wins, int losses) {
        static PlayerJson of(Career career) {
            Player player = career.player();
            return new PlayerJson(
                    player.id(),
                    player.name(),
                    player.club(),
                    player.country(),
                    career.rating().value(),
                    career.rating().experience(),
                    career.wins(),
                    career.losses());
        }
    }

    record SeasonJson(
            SeasonId id,
            String name,
            LocalDate firstDay,
            LocalDate lastDay,
            Scoring scoring,
            List<SeasonEventJson> events,
            List<SeasonLineJson> standings) {}

    record SeasonEventJson(EventId id, String name, LocalDate date, BigDecimal weight) {}

    record SeasonLineJson(
            int rank, long player, String name, BigDecimal points, int events, List<EarningJson> breakdown) {
        static SeasonLineJson of(SeasonLine line) {
            return new SeasonLineJson(
                    line.rank(),
                    line.person(),
                    line.name(),
                    line.points(),
                    line.events(),
                    line.earned().values().stream()
                            .map(earning -> new EarningJson(
                                    earning.event().id(),
                                    earning.points(),
                                    line.counted().contains(earning.event().id()),
                                    earning.weight(),
                                    earning.items().stream().map(ItemJson::of).toList()))
                            .toList());
        }
    }

    record EarningJson(long tournament, BigDecimal points, boolean counted, BigDecimal weight, List<ItemJson> items) {}

    record ItemJson(
            Item.Kind kind,
            @Nullable Flight flight,
            @Nullable Integer place,
            @Nullable Integer lastPlace,
            int count,
            BigDecimal value,
            Factor factor,
            int size,
            BigDecimal points) {
        static ItemJson of(Item item) {
            boolean place = item.kind() == Item.Kind.PLACE;
            return new ItemJson(
                    item.kind(),
                    item.flight(),
                    place ? item.place() : null,
                    place ? item.lastPlace() : null,
                    item.count(),
                    Decimals.tidy(item.value()),
                    item.factor(),
                    item.size(),
                    item.points());
        }
    }

    record SeasonSummary(SeasonId id, String name, LocalDate firstDay, LocalDate lastDay) {}

    ClubApi(PlayerService players, RankingService ranking, SeasonService seasons, PublicPlayers listed) {
        this.listed = listed;
        this.players = players;
        this.ranking = ranking;
        this.seasons = seasons;
    }

    @GetMapping("/players")
    @Operation(summary = "Those with a rating, a result or an entry, by name; everyone for an organiser's token")
    List<PlayerJson> players(@Parameter(hidden = true) @AuthenticationPrincipal @Nullable Actor actor) {
        return players.all().stream()
                .filter(player -> isShown(actor, player))
                .map(player -> PlayerJson.of(ranking.career(player.id())))
                .toList();
    }

    @GetMapping("/players/{id}")
    @Operation(summary = "One of them")
    PlayerJson player(@Parameter(hidden = true) @AuthenticationPrincipal @Nullable Actor actor, @PathVariable long id) {
        if (!isShown(actor, players.get(id))) {
            throw ProblemException.notFound("player.unknown");
        }
        return PlayerJson.of(ranking.career(id));
    }

    @GetMapping("/ratings")
    @Operation(summary = "Everyone who has played a rated match or came with a rating, best first")
    List<PlayerJson> ratings() {
        return ranking.ranking().stream().map(PlayerJson::of).toList();
    }

    @GetMapping("/seasons")
    @Operation(summary = "Every season, latest first")
    List<SeasonSummary> seasons() {
        return seasons.all().stream()
                .map(season -> new SeasonSummary(season.id(), season.name(), season.firstDay(), season.lastDay()))
                .toList();
    }

    @GetMapping("/seasons/{id}")
    @Operation(summary = "A season with its scoring, its table, and where each point came from")
    SeasonJson season(@PathVariable SeasonId id) {
        Season season = seasons.get(id);
        return new SeasonJson(
                season.id(),
                season.name(),
                season.firstDay(),
                season.lastDay(),
                season.scoring(),
                seasons.events(season).stream()
                        .map(event ->
                                new SeasonEventJson(event.id(), event.name(), event.date(), seasons.weight(event.id())))
                        .toList(),
                seasons.table(season).stream().map(SeasonLineJson::of).toList());
    }

    private boolean isShown(@Nullable Actor actor, Player player) {
        return listed.areShown(requireNonNullElse(actor, Actor.VISITOR), player);
    }
}
