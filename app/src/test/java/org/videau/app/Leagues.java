package org.videau.app;

import static java.util.stream.Collectors.toSet;
import static org.videau.app.Club.ORGANISER;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventId;
import org.videau.app.event.EventKind;
import org.videau.app.event.MatchRef;
import org.videau.app.event.MatchRules;
import org.videau.app.event.MeetingService;
import org.videau.app.event.Pace;
import org.videau.app.event.Part;
import org.videau.app.event.SquadService;
import org.videau.app.event.StoredTournament;
import org.videau.app.league.LeagueSeason;
import org.videau.app.league.LeagueSeasonService;
import org.videau.app.league.LeagueService;
import org.videau.app.league.SeasonPlan;
import org.videau.app.people.PlayerDraft;
import org.videau.app.people.TeamDraft;
import org.videau.rules.team.LineUp;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.director.Outcome;

/** Sets up leagues and team events for tests. */
public record Leagues(
        Club club, LeagueService leagues, LeagueSeasonService seasons, SquadService squads, MeetingService meetings) {

    /** From today, for ninety days: matches to 5, three points for a win, one for a loss, one up and one down. */
    public LeagueSeason entered(int daysToDispute, String top, String bottom) {
        LeagueSeason season = leagues.create(
                        ORGANISER,
                        new SeasonPlan(
                                "Winter league",
                                "Edition 1",
                                club.today(),
                                club.today().plusDays(89),
                                List.of("First", "Second"),
                                1,
                                daysToDispute,
                                SeasonPlan.settings(5, false, new TablePoints(3, 0, 1, 0, true), Teams.NONE),
                                MatchRules.FEDERATION))
                .latest();
        club.entries().enterAll(ORGANISER, season.divisions().get(0).tournament(), drafts(top));
        club.entries().enterAll(ORGANISER, season.divisions().get(1).tournament(), drafts(bottom));
        return season;
    }

    /** Ann, Bob and Cleo in the first division, and Dan, Eve and Fay in the second. */
    public LeagueSeason started(int daysToDispute) {
        LeagueSeason season = entered(daysToDispute, "Ann Bob Cleo", "Dan Eve Fay");
        seasons.start(ORGANISER, season.id());
        return season;
    }

    /** Dated today and drawn. Each text is a team's name, then its members. */
    public StoredTournament teams(Format format, Teams meeting, String... teams) {
        EventId id = club.tournaments()
                .create(
                        ORGANISER,
                        new EventDetails(
                                "Interclub",
                                club.today(),
                                MatchRules.FEDERATION,
                                new EventKind.ForTeams(true),
                                Pace.ONE_SITTING),
                        format.settings(5)
                                .with(meeting)
                                .with(TablePoints.FOR_TEAMS)
                                .withAutomaticRounds(true))
                .id();
        squads.enterAll(
                ORGANISER,
                id,
                Stream.of(teams)
                        .map(team -> team.split(" ", 2))
                        .map(team -> new TeamDraft(team[0], drafts(team[1])))
                        .toList());
        return club.tournaments().draw(ORGANISER, id);
    }

    /** The first match, meeting or board between those two. */
    public MatchRef between(EventId event, String one, String other) {
        return Stream.concat(Stream.of(now(event)), now(event).played())
                .flatMap(part -> part.tournament().pairings().stream()
                        .filter(pairing -> pairing.entries().stream()
                                .map(part::nameOf)
                                .collect(toSet())
                                .equals(Set.of(one, other)))
                        .map(pairing -> part.ref(pairing.id())))
                .findFirst()
                .orElseThrow(() -> new AssertionError(one + " does not meet " + other));
    }

    /** By 5 to 2. */
    public StoredTournament beat(EventId event, String winner, String loser) {
        MatchRef match = between(event, winner, loser);
        int entry = entryOf(match.part(), winner);
        boolean first = club.tournaments()
                .get(match.part())
                .tournament()
                .pairing(match.fixture())
                .a()
                .holds(entry);
        return club.results().record(ORGANISER, match, Outcome.win(entry, first ? new Points(5, 2) : new Points(2, 5)));
    }

    public int entryOf(EventId event, String name) {
        return entryOf(Part.of(event), name);
    }

    public int entryOf(Part part, String name) {
        return club.tournaments().get(part).tournament().entries().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    public String linkOf(String name) {
        return club.links().of(ORGANISER, club.named(name).id());
    }

    /** A dash stands for a board without a player. */
    public LineUp lineUp(String names) {
        return new LineUp(Stream.of(names.split(" "))
                .map(name -> Optional.of(name)
                        .filter(any -> !name.equals("-"))
                        .map(any -> club.named(name).id()))
                .toList());
    }

    public StoredTournament now(EventId event) {
        return club.tournaments().get(event);
    }

    private static List<PlayerDraft> drafts(String names) {
        return Stream.of(names.split(" "))
                .map(name -> new PlayerDraft(name, "", null))
                .toList();
    }
}
