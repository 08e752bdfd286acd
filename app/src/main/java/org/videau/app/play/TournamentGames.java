package org.videau.app.play;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import org.springframework.stereotype.Component;
import org.videau.app.event.Consequences;
import org.videau.app.event.EventWriter;
import org.videau.app.event.FixtureId;
import org.videau.app.event.ResultService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.security.Role;
import org.videau.app.platform.store.Writes;
import org.videau.app.platform.text.ProblemException;
import org.videau.rules.match.Match;
import org.videau.rules.match.Score;
import org.videau.rules.tournament.Pairing;
import org.videau.rules.tournament.Points;
import org.videau.rules.tournament.director.Outcome;

/** Keeps a game on screen and its tournament match in step. */
@Component
class TournamentGames implements Consequences.Games {
    private final Writes writes;
    private final GameRepository games;
    private final TranscriptRepository transcripts;
    private final TournamentService tournaments;
    private final ResultService results;
    private final EventWriter writer;
    private final PerformanceRepository performances;

    TournamentGames(
            Writes writes,
            GameRepository games,
            TranscriptRepository transcripts,
            TournamentService tournaments,
            ResultService results,
            EventWriter writer,
            PerformanceRepository performances) {
        this.performances = performances;
        this.writer = writer;
        this.writes = writes;
        this.games = games;
        this.transcripts = transcripts;
        this.tournaments = tournaments;
        this.results = results;
    }

    /** The score is left out where the tournament could not take it: after a loss on time, a change of length, or a cube turned for nothing. */
    void recordResult(LiveGame game, Match end) {
        game.fixture().ifPresent(fixture -> {
            StoredTournament event = tournaments.get(fixture.part());
            Pairing pairing = event.tournament().pairing(fixture.fixture());
            Points headStart = pairing.fixture().headStart();
            boolean asScheduled = end.options().length() == event.tournament().length(pairing)
                    && end.options().startingScore().equals(new Score(headStart.a(), headStart.b()));
            Points reached = new Points(end.score().white(), end.score().red());
            Points score = end.outOfTime().isEmpty()
                            && asScheduled
                            && reached.isWithinReach(end.options().length())
                    ? reached
                    : null;
            Actor players = Actor.players(Role.SCOREKEEPER);
            writer.asOne(players, Right.SCORE, event.id(), () -> {
                // One that is left from a cleared result would pass for this game's.
                transcripts.delete(event.match(pairing.id()).id());
                results.record(
                        players,
                        event.ref(pairing.id()),
                        Outcome.win(game.seat(end.winner().orElseThrow()).entry(), score));
            });
        });
    }

    /**
     * A game stops when its match gets a result some other way or goes to other players, and goes on if that is undone.
     * Until its first roll it also follows the match's length and starting score.
     */
    @Override
    public void follow(StoredTournament whole) {
        if (performances.dropThoseOfOtherFiles(whole.id())) {
            writes.announce(new PerformancesChanged(whole.id()));
        }
        for (GameRow game : games.ofTournament(whole.id())) {
            StoredTournament event = tournaments.get(game.part());
            Pairing pairing = event.tournament().pairing(game.fixtureNumber());
            boolean due = pairing.isPlayable() && !event.isSetAside() && game.isBetweenThePlayersOf(event.tournament());
            if (game.status() != LiveGame.Status.FINISHED && due == (game.status() == LiveGame.Status.SETTLED)) {
                games.update(game.id(), due ? LiveGame.Status.OPEN : LiveGame.Status.SETTLED, game.thrown());
                writes.announce(new GameChanged(game.id()));
                writes.announce(new LobbyChanged());
            }
            if (due && !games.hasActions(game.id())) {
                games.setOptions(game.id(), event.optionsOf(pairing));
                writes.announce(new GameChanged(game.id()));
            }
        }
    }

    @Override
    public void requireNoneLost(StoredTournament event, Set<FixtureId> dropped) {
        for (GameRow game : games.ofTournament(event.id())) {
            if (dropped.contains(matchOf(game))) {
                if (games.hasActions(game.id())) {
                    throw ProblemException.invalid("game.wouldBeLost", game.fixtureNumber());
                }
                writes.announce(new GameChanged(game.id()));
            }
        }
    }

    @Override
    public Set<FixtureId> underWayIn(StoredTournament event) {
        return games.ofTournament(event.id()).stream()
                .filter(game -> game.status() == LiveGame.Status.OPEN || game.status() == LiveGame.Status.PAUSED)
                .map(this::matchOf)
                .collect(toSet());
    }

    private FixtureId matchOf(GameRow game) {
        return tournaments.get(game.part()).match(game.fixtureNumber()).id();
    }
}
