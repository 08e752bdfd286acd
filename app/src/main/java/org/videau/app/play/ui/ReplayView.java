package org.videau.app.play.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LiveGame;
import org.videau.app.play.TranscriptService;
import org.videau.app.problem.ProblemException;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.NotFoundView;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.FileDrop;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** Steps through a finished game, an attached transcript, or a file that is only looked at and not kept. */
@Route(value = "replay/:kind?/:id?", layout = MainLayout.class)
@AnonymousAllowed
public final class ReplayView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient GameQueries games;
    private final transient TranscriptService transcripts;

    ReplayView(GameQueries games, TranscriptService transcripts) {
        this.games = games;
        this.transcripts = transcripts;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        String kind = navigation.getRouteParameters().get("kind").orElse("");
        String id = navigation.getRouteParameters().get("id").orElse("");
        NotFoundView.unlessFound(navigation, () -> {
            if (kind.equals("game")) {
                LiveGame game = games.get(id);
                show(game.replay(side -> Narration.name(game, side)));
            } else if (kind.equals("match") && id.matches("\\d{1,18}")) {
                show(transcripts.replay(Long.parseLong(id)));
            } else {
                removeAll();
                add(
                        Blocks.heading(tr("replay.upload")),
                        new Paragraph(tr("replay.uploadHelp")),
                        FileDrop.of(
                                tr("roster.upload"),
                                Transcript.MAX_MEGABYTES,
                                file -> show(Replay.of(Transcript.read(file)))));
            }
        });
    }

    private void show(Replay replay) {
        if (replay.frames().isEmpty()) {
            throw ProblemException.notFound("replay.empty");
        }
        removeAll();
        add(new ReplayPlayer(replay));
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("replay.title"));
    }
}
