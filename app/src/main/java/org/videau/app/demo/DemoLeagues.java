package org.videau.app.demo;

import static org.videau.app.demo.DemoClub.ORGANISER;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;
import org.videau.app.event.EntryService;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.MatchRules;
import org.videau.app.event.Pace;
import org.videau.app.event.SquadService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.league.LeagueSeason;
import org.videau.app.league.LeagueSeasonService;
import org.videau.app.league.LeagueService;
import org.videau.app.league.SeasonPlan;
import org.videau.app.people.Player;
import org.videau.app.people.TeamDraft;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;

/** The demo's league, halfway through its second season, and a match between four teams. */
@Component
@ConditionalOnProperty("videau.demo")
record DemoLeagues(
        DemoClock clock,
        LeagueService leagues,
        LeagueSeasonService seasons,
        TournamentService tournaments,
        EntryService entries,
        SquadService squads) {
    private static final int DAYS = 90;
    private static final List<String> TEAMS =
            List.of("Les Canuts", "Le Barillet", "Les Doubles Six", "La Case du Diable");

    /** {@code play} plays up to so many matches of an event. */
    void fill(List<Player> members, ObjIntConsumer<StoredTournament> play) {
        LocalDate first = LocalDate.now(clock).minusDays(DAYS + DAYS / 2);
        LeagueSeason season = leagues.create(
                        ORGANISER,
                        new SeasonPlan(
                                "Ligue du Cercle",
                                "Édition 1",
                                first,
                                first.plusDays(DAYS - 1),
                                List.of("Division 1", "Division 2"),
                                1,
                                3,
                                SeasonPlan.settings(11, false, new TablePoints(3, 0, 1, 0, true), Teams.NONE),
                                MatchRules.FEDERATION))
                .latest();
        entries.enter(ORGANISER, season.divisions().get(0).tournament(), members.subList(0, 5));
        entries.enter(ORGANISER, season.divisions().get(1).tournament(), members.subList(5, 10));
        play(season, DAYS, event -> play.accept(event, Integer.MAX_VALUE));
        LeagueSeason next = seasons.next(
                ORGANISER, season.id(), "Édition 2", first.plusDays(DAYS), first.plusDays(2L * DAYS - 1), Set.of());
        entries.enter(ORGANISER, next.divisions().get(1).tournament(), members.subList(10, 11));
        play(next, DAYS / 4, event -> play.accept(event, 5));
        playTeams(members, play);
        clock.setBack(Duration.ZERO);
    }

    private void play(LeagueSeason season, int daysAgo, Consumer<StoredTournament> division) {
        clock.setBack(Duration.ofDays(daysAgo));
        seasons.start(ORGANISER, season.id());
        leagues.eventsOf(season).forEach(division);
    }

    private void playTeams(List<Player> members, ObjIntConsumer<StoredTournament> play) {
        clock.setBack(Duration.ofDays(DAYS / 3));
        EventId id = tournaments
                .create(
                        ORGANISER,
                        new EventDetails(
                                "Coupe des équipes",
                                LocalDate.now(clock),
                                MatchRules.FEDERATION,
                                new EventKind.ForTeams(true),
                                Pace.ONE_SITTING),
                        Format.KNOCKOUT.settings(7).with(new Teams(3, false)))
                .id();
        squads.enterAll(
                ORGANISER,
                id,
                IntStream.range(0, TEAMS.size())
                        .mapToObj(team -> new TeamDraft(
                                TEAMS.get(team),
                                members.subList(4 * team, 4 * team + 4).stream()
                                        .map(Player::draft)
                                        .toList()))
                        .toList());
        tournaments.draw(ORGANISER, id);
        while (tournaments.get(id).status() == StoredTournament.Status.RUNNING) {
            tournaments.get(id).inPlay().toList().forEach(boards -> play.accept(boards, Integer.MAX_VALUE));
        }
    }
}
