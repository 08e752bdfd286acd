package org.videau.app.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.NotFoundView;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.HintService;
import org.videau.app.play.RecentUploads;
import org.videau.app.play.study.KeptMatchService;
import org.videau.app.play.study.Recording;
import org.videau.app.play.study.RecordingService;
import org.videau.rules.board.Play;
import org.videau.rules.board.Side;
import org.videau.rules.match.Match;
import org.videau.rules.transcript.Replay;
import org.videau.rules.transcript.ScoreSheet;

/** A match being typed in, from a score sheet or a video. */
@Route(value = "record/:id", layout = MainLayout.class)
@AnonymousAllowed
public final class RecordView extends Div implements BeforeEnterObserver, HasDynamicTitle {
    /** A visitor's only way back to their drafts. Browsers keep no cookie longer. */
    static final CookieList DRAFTS = new CookieList("drafts", 30, Duration.ofDays(400));

    private static final List<String> KEYS =
            List.of("31", "312", "31 8/5 6/5", "31! 8/4", "o", "d", "t", "p", "r2", "w2", "-", "+31", "↑ ↓");

    private final transient RecordingService recordings;
    private final transient HintService hints;
    private final transient KeptMatchService kept;
    private final transient RecentUploads uploads;
    private final transient TranscriptUpload attachments;
    private final transient CurrentViewer viewers;
    private final Div order = Blocks.hint("");
    private transient @Nullable Recording draft;

    RecordView(
            RecordingService recordings,
            HintService hints,
            KeptMatchService kept,
            RecentUploads uploads,
            TranscriptUpload attachments,
            CurrentViewer viewers) {
        this.recordings = recordings;
        this.hints = hints;
        this.kept = kept;
        this.uploads = uploads;
        this.attachments = attachments;
        this.viewers = viewers;
    }

    static void open(String id) {
        UI.getCurrent().navigate("record/" + id);
    }

    /** White's first. */
    static List<String> namesOf(Recording draft, RecordingService recordings) {
        return recordings
                .subjectOf(draft)
                .map(match -> match.pairing().entries().stream()
                        .map(match.event()::nameOf)
                        .toList())
                .orElseGet(() -> Stream.of(Side.values())
                        .map(side -> Narration.nameOr(draft.names().get(side.ordinal()), side))
                        .toList());
    }

    @Override
    public void beforeEnter(BeforeEnterEvent navigation) {
        NotFoundView.unlessFound(navigation, () -> {
            draft = recordings.get(
                    viewers.get(), navigation.getRouteParameters().get("id").orElseThrow());
            DRAFTS.add(draft.id());
            List<String> names = namesOf(draft, recordings);
            DataTable keys = new DataTable(tr("record.keys"), tr("record.keys.type"), "");
            IntStream.range(0, KEYS.size()).forEach(key -> keys.row(KEYS.get(key), tr("record.key." + (key + 1))));
            removeAll();
            add(new SheetBoard(
                    new SheetEditor(draft.sheet(), this::order, this::save),
                    side -> names.get(side.ordinal()),
                    Blocks.of(
                            "row keys",
                            Buttons.primary(tr("record.finish"), this::finish),
                            Buttons.quiet(tr("record.delete"), this::askToDelete)),
                    order,
                    new H1(tr("record.title") + " · "
                            + Narration.title(draft.sheet().options())),
                    Blocks.hint(tr("record.saved")),
                    new Details(tr("record.keys"), new HtmlFragment(keys.element()))));
        });
    }

    /** The engine's order is advice, so a match that may still be under way does without it. */
    private List<Play> order(Match rolled) {
        boolean underWay = draft().match().isPresent()
                && recordings
                        .subjectOf(draft())
                        .flatMap(match -> match.pairing().result())
                        .isEmpty();
        Optional<List<Play>> likeliest = underWay ? Optional.empty() : hints.likeliestFirst(rolled);
        order.setText(likeliest.isPresent() ? "" : tr("record.noAdvice"));
        return likeliest.orElseGet(() -> rolled.game().turn().orElseThrow().legalPlays());
    }

    private void save(ScoreSheet next) {
        recordings.save(viewers.get(), draft(), next, Addresses.ofVisitor());
        draft = draft().with(next);
    }

    /** The draft only goes once the match is among its owner's own. An attachment can be undone, and an upload is not stored. */
    private void finish() {
        ProblemException.requireUnchanged(draft(), recordings.get(viewers.get(), draft().id()));
        if (!draft().sheet().isComplete()) {
            throw ProblemException.invalid("record.incomplete");
        }
        List<String> names = namesOf(draft(), recordings);
        Replay replay = Replay.of(draft().sheet().transcript(names.get(0), names.get(1)));
        byte[] file = replay.toMat().getBytes(UTF_8);
        Optional<RecordingService.Subject> match = recordings.subjectOf(draft());
        if (match.isPresent()) {
            attachments.askWhoIsWho(match.get().event(), match.get().pairing(), file);
        } else if (draft().owner().isPresent()) {
            String id = kept.keep(RememberedLink.get().orElseThrow(), replay, Addresses.ofVisitor());
            if (replay.winner().isPresent()) {
                recordings.delete(viewers.get(), draft().id());
            }
            UI.getCurrent().navigate("replay/mine/" + id);
        } else {
            UI.getCurrent().navigate("replay/file/" + uploads.keep(file));
        }
    }

    private void askToDelete() {
        FormDialog.ask(
                tr("record.delete"),
                tr("record.deleteHelp", draft().sheet().lines().size()),
                tr("record.delete"),
                () -> {
                    recordings.delete(viewers.get(), draft().id());
                    UI.getCurrent().navigate(StudyView.ROUTE);
                });
    }

    private Recording draft() {
        return requireNonNull(draft);
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("record.title"));
    }
}
