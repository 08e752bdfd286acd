package org.videau.simulator.cli;

import org.videau.rules.team.Squads;
import org.videau.rules.tournament.Entrant;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;
import org.videau.rules.tournament.Tournament;
import org.videau.rules.tournament.director.Entries;
import picocli.CommandLine.Option;

/** Makes teams of a made-up field. */
final class TeamOptions {
    @Option(
            names = "--boards",
            description = "Play teams, whose meetings have so many boards; --players then counts teams.")
    private int boards;

    Tournament entered(Settings settings, FieldOptions field, long seed) {
        if (boards == 0) {
            return Entries.enter(Tournament.create(settings, seed), field.field());
        }
        Tournament tournament =
                Tournament.create(settings.with(new Teams(boards, false)).with(TablePoints.FOR_TEAMS), seed);
        for (Entrant team : field.teams(boards)) {
            tournament = Squads.enter(tournament, team);
        }
        return tournament;
    }
}
