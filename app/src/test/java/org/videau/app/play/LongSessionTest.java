package org.videau.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.platform.ui.kit.Texts.tr;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.videau.app.Club;
import org.videau.app.ViewTest;
import org.videau.app.Visit;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Writes;
import org.videau.app.play.study.KeptMatch;
import org.videau.app.play.study.KeptMatchService;
import org.videau.rules.board.Side;
import org.videau.rules.game.Action;
import org.videau.rules.game.WinKind;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

@ViewTest
class LongSessionTest {

    @Test
    void aSessionTooLongToAnalyseIsListedAndReplayedAllTheSame(
            Visit visit,
            @Autowired Club club,
            @Autowired LobbyService lobby,
            @Autowired GameQueries games,
            @Autowired GameWriter writer,
            @Autowired Writes writes,
            @Autowired KeptMatchService kept) {
        LobbyService.Ticket seat = lobby.open(
                MatchOptions.unlimited(0).build(), LobbyService.Opponent.SAME_SCREEN, Level.BEGINNER, "Ann", "here");
        String link = club.links().of(Club.ORGANISER, club.named("Ann").id());
        visit.as(Actor.VISITOR).open("me/" + link).open(Seats.routeTo(seat));
        List<Action> actions = new ArrayList<>();
        for (int game = 0; game <= AnalysisQueue.MOST_STEPS; game++) {
            actions.addAll(List.of(
                    new Action.OpeningRoll(3, 1),
                    new Action.Resign(Side.WHITE, WinKind.SINGLE),
                    new Action.AnswerResignation(Side.RED, true)));
        }
        actions.add(new Action.EndSession());
        LiveGame session = games.get(seat.game());
        writes.runWithoutActor(() -> writer.save(session, session.log().after(actions)));

        visit.open("play/mine")
                .sees("Ann 0–3001 Red")
                .doesNotSee(tr("analysis.running"))
                .follow("Ann 0–3001 Red")
                .sees("not analysed here")
                .tab(tr("quiz.title"))
                .sees("not analysed here");

        // Its first games are short enough, so a file of those is kept beside it.
        kept.keep(
                link,
                Replay.of(Transcript.of("Ann", "Bob", session.match().options(), actions.subList(0, 30))),
                "here");
        assertThat(kept.of(link)).extracting(KeptMatch::score).containsExactlyInAnyOrder("0–3001", "0–10");
    }
}
