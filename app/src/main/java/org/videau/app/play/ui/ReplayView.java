package org.videau.app.play.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.Optional;
import org.videau.app.play.GameQueries;
import org.videau.app.play.LiveGame;
import org.videau.app.play.RecentUploads;
import org.videau.app.play.TranscriptService;
import org.videau.app.problem.ProblemException;
import org.videau.app.ui.MainLayout;
import org.videau.app.ui.NotFoundView;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.FileDrop;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.board.Side;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** Steps through a finished game, an attached transcript, or a file that is only looked at and not stored. */
@Route(value = "replay/:kind?/:id?", layout = MainLayout.class)
@AnonymousAllowed
public final class ReplayView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    private final transient GameQueries games;
    private final transient TranscriptService transcripts;
    private final transient RecentUploads uploads;

    ReplayView(GameQueries games, TranscriptService transcripts, RecentUploads uploads) {
        this.uploads = uploads;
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
                show(
                        game.replay(side -> Narration.name(game, side)),
                        game.match().outOfTime());
                if (games.isSetAside(game)) {
                    addComponentAsFirst(Blocks.of("error", new Text(tr("game.setAside"))));
                }
            } else if (kind.equals("match") && id.matches("\\d{1,18}")) {
                show(transcripts.replay(Long.parseLong(id)), Optional.empty());
            } else {
                uploads.find(id)
                        .ifPresentOrElse(
                                file -> show(Replay.of(Transcript.read(file)), Optional.empty()), this::askForAFile);
            }
        });
    }

    private void askForAFile() {
        removeAll();
        add(
                Blocks.heading(tr("replay.upload")),
                new Paragraph(tr("replay.uploadHelp")),
                FileDrop.of(tr("roster.upload"), Transcript.MAX_MEGABYTES, file -> {
                    requireFrames(Replay.of(Transcript.read(file)));
                    UI.getCurrent().navigate("replay/file/" + uploads.keep(file));
                }));
    }

    private void show(Replay replay, Optional<Side> outOfTime) {
        requireFrames(replay);
        removeAll();
        add(new ReplayPlayer(replay, outOfTime));
    }

    private static void requireFrames(Replay replay) {
        if (replay.frames().isEmpty()) {
            throw ProblemException.notFound("replay.empty");
        }
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("replay.title"));
    }
}
