package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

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
import java.util.Set;
import org.videau.app.event.FixtureId;
import org.videau.app.event.ResultService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.HeldKeys;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.NotFoundView;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.FileDrop;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.AnalysisQueue;
import org.videau.app.play.GameQueries;
import org.videau.app.play.HintService;
import org.videau.app.play.LiveGame;
import org.videau.app.play.RatePrivacyService;
import org.videau.app.play.RecentUploads;
import org.videau.app.play.ReviewedMatch;
import org.videau.app.play.TranscriptService;
import org.videau.app.play.Viewer;
import org.videau.app.play.study.KeptMatchService;
import org.videau.rules.board.Side;
import org.videau.rules.tournament.Entry;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.Transcript;

/** Analyses and steps through a game, an attached transcript, a player's own match, or a file that is only looked at and not stored.  */
@Route(value = "replay/:kind?/:id?/:key?", layout = MainLayout.class)
@AnonymousAllowed
public final class ReplayView extends Div implements BeforeEnterObserver, HasDynamicTitle {

    private static final Set<Side> BOTH = Set.of(Side.values());

    private final transient GameQueries games;
    private final transient TranscriptService transcripts;
    private final transient TournamentService tournaments;
    private final transient ResultService results;
    private final transient RecentUploads uploads;
    private final transient HintService hints;
    private final transient AnalysisQueue queue;
    private final transient RatePrivacyService privacy;
    private final transient CurrentViewer viewers;
    private final transient LiveUpdates live;
    private final transient KeptMatchService kept;
    private transient Optional<Integer> studied = Optional.empty();
    private String blundersOf = "";

    ReplayView(
            GameQueries games,
            TranscriptService transcripts,
            TournamentService tournaments,
            ResultService results,
            RecentUploads uploads,
            HintService hints,
            AnalysisQueue queue,
            RatePrivacyService privacy,
            CurrentViewer viewers,
            KeptMatchService kept,
            LiveUpdates live) {
        this.kept = kept;
        this.games = games;
        this.transcripts = transcripts;
        this.tournaments = tournaments;
        this.results = results;
        this.uploads = uploads;
        this.hints = hints;
        this.queue = queue;
        this.privacy = privacy;
        this.viewers = viewers;
        this.live = live;
    }

    /** People share this page, so the key of whoever looks stays out of its address. */
    public static String route(String source, String key) {
        if (!key.isEmpty()) {
            HeldKeys.hold(source, key);
        }
        return "replay/" + source;
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        String kind = navigation.getRouteParameters().get("kind").orElse("");
        String id = navigation.getRouteParameters().get("id").orElse("");
        String source = kind + "/" + id;
        Optional<String> given = navigation.getRouteParameters().get("key");
        if (given.isPresent()) {
            navigation.forwardTo(route(source, given.get()));
            return;
        }
        String key = HeldKeys.of(source).orElse("");
        studied = navigation
                .getLocation()
                .getQueryParameters()
                .getSingleParameter(MatchReview.STEP)
                .filter(step -> step.matches("\\d{1,6}"))
                .map(Integer::valueOf);
        blundersOf = navigation
                .getLocation()
                .getQueryParameters()
                .getSingleParameter(MatchReview.BLUNDERS)
                .orElse("");
        NotFoundView.unlessFound(navigation, () -> {
            if (kind.equals("mine")) {
                review(kept.replay(RememberedLink.get().orElse(""), id), Optional.empty(), viewers.get(), BOTH);
            } else if (kind.equals("game")) {
                showGame(games.get(id), key);
            } else if (kind.equals("match") && id.matches("\\d{1,18}")) {
                FixtureId match = FixtureId.valueOf(id);
                Replay replay = transcripts.replay(match);
                Viewer viewer = viewers.withLink(key);
                review(
                        replay,
                        Optional.empty(),
                        viewer,
                        privacy.sidesSeenBy(
                                viewer, tournaments.get(results.locate(match).part()), transcripts.entriesOf(match)));
            } else {
                uploads.find(id)
                        .ifPresentOrElse(
                                file -> showFile(Replay.of(Transcript.read(file))),
                                () -> askForAFile(kind.equals("file")));
            }
        });
    }

    /** One that the director has settled may yet go on, if that is undone. */
    private void showGame(LiveGame game, String key) {
        Replay replay = game.replay(side -> Narration.name(game, side));
        Viewer viewer = game.fixture().isPresent() ? viewers.withLink(key) : viewers.get();
        Set<Side> rated = sidesSeenBy(viewer, game, key);
        if (game.status() == LiveGame.Status.FINISHED) {
            review(replay, game.match().outOfTime(), viewer, rated);
        } else {
            showWithoutAnalysis(replay, rated);
        }
        if (games.isSetAside(game)) {
            addComponentAtIndex(1, Blocks.of("error", new Text(tr("game.setAside"))));
        }
    }

    private Set<Side> sidesSeenBy(Viewer viewer, LiveGame game, String key) {
        if (game.fixture().isPresent()) {
            StoredTournament event = tournaments.get(game.fixture().get().part());
            boolean stillEntered = event.tournament().entries().stream()
                    .map(Entry::id)
                    .toList()
                    .containsAll(game.entries());
            return stillEntered ? privacy.sidesSeenBy(viewer, event, game.entries()) : Set.of();
        }
        boolean seated = !games.sidesOf(
                        game, key.isEmpty() ? RememberedSeats.keyOf(game.id()).orElse("") : key)
                .isEmpty();
        return seated || CurrentUser.may(Right.ORGANISE)
                ? BOTH
                : game.level().map(any -> Set.of(Side.RED)).orElse(Set.of());
    }

    private void showFile(Replay replay) {
        if (hints.isBeingPlayed(replay, Addresses.ofVisitor())) {
            showWithoutAnalysis(replay, BOTH);
        } else {
            review(replay, Optional.empty(), viewers.get(), BOTH);
        }
    }

    private void askForAFile(boolean again) {
        removeAll();
        add(
                Blocks.heading(tr("replay.upload")),
                new Paragraph((again ? tr("replay.expired") + " " : "") + tr("replay.uploadHelp")),
                FileDrop.of(tr("roster.upload"), Transcript.MAX_MEGABYTES, file -> {
                    requireFrames(Replay.of(Transcript.read(file)));
                    UI.getCurrent().navigate("replay/file/" + uploads.keep(file));
                }));
    }

    private void review(Replay replay, Optional<Side> outOfTime, Viewer viewer, Set<Side> rated) {
        Optional<Side> quizzed = switch (blundersOf) {
            case "WHITE", "RED" -> Optional.of(Side.valueOf(blundersOf));
            case "winner" -> replay.winner();
            case "loser" -> replay.winner().map(Side::opponent);
            default -> Optional.empty();
        };
        add(new MatchReview(
                begin(replay, outOfTime, rated),
                studied,
                () -> queue.request(replay, CurrentViewer.asAsker(viewer)),
                analysis -> new ReviewedMatch(replay, analysis, rated),
                hints,
                quizzed,
                live));
    }

    private void showWithoutAnalysis(Replay replay, Set<Side> rated) {
        ReplayPlayer player = begin(replay, Optional.empty(), rated);
        add(Blocks.stack(Blocks.hint(tr("analysis.notYet")), player));
    }

    /** Whoever has the file can have it analysed, so it is only for those who may see both error rates. */
    private ReplayPlayer begin(Replay replay, Optional<Side> outOfTime, Set<Side> rated) {
        requireFrames(replay);
        ReplayPlayer player = new ReplayPlayer(replay, outOfTime, rated.equals(BOTH));
        int length = replay.transcript().length();
        removeAll();
        // A transcript writes a loss on time as points conceded, which were never scored.
        add(Blocks.heading(
                player.name(Side.WHITE)
                        + (outOfTime.isPresent() ? " – " : " " + replay.score() + " ")
                        + player.name(Side.RED),
                length == 0 ? tr("replay.games", replay.transcript().games().size()) : tr("game.match", length)));
        return player;
    }

    static void requireFrames(Replay replay) {
        if (replay.frames().isEmpty()) {
            throw ProblemException.notFound("replay.empty");
        }
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("analysis.title"));
    }
}
