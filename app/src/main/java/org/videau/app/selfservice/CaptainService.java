package org.videau.app.selfservice;

import java.util.Optional;
import org.springframework.stereotype.Service;
import org.videau.app.problem.ProblemException;
import org.videau.app.security.Actor;
import org.videau.app.security.Role;
import org.videau.app.store.Writes;
import org.videau.app.tournament.MatchRef;
import org.videau.app.tournament.MeetingService;
import org.videau.rules.team.LineUp;
import org.videau.rules.tournament.Pairing;

/** Line-ups from a phone. The right comes from the captain's personal link. */
@Service
public class CaptainService {
    private final Writes writes;
    private final PhoneLimits limits;
    private final LinkService links;
    private final MeetingService meetings;

    CaptainService(Writes writes, PhoneLimits limits, LinkService links, MeetingService meetings) {
        this.writes = writes;
        this.limits = limits;
        this.links = links;
        this.meetings = meetings;
    }

    /** It can be changed until the other is in too. After that, only the organiser can. */
    public void giveLineUp(String token, MatchRef match, LineUp lineUp) {
        limits.spendOnLink(token);
        writes.runWithoutActor(() -> {
            Participant me = links.spokesperson(token, match.event());
            Pairing meeting = me.due(match);
            int team = me.entry().id();
            if (meetings.boardsOf(me.event(), meeting).isPresent()
                    && !meetings.lineUpSeenBy(me.event(), meeting, team, team).equals(Optional.of(lineUp))) {
                throw ProblemException.conflict("team.lineUpsAreIn");
            }
            meetings.setLineUp(Actor.players(Role.ORGANISER), match, team, lineUp);
        });
    }
}
