package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Icon;
import org.videau.app.platform.ui.kit.ListRow;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.GameQueries;
import org.videau.app.play.RecentUploads;
import org.videau.app.play.Viewer;
import org.videau.app.play.study.RecordingService;
import org.videau.rules.match.MatchOptions;

/** Files to analyse, matches to type in, a position to set up, and the way to one's own matches. */
@Route(value = StudyView.ROUTE, layout = MainLayout.class)
@AnonymousAllowed
public final class StudyView extends Div implements HasDynamicTitle {
    static final String ROUTE = "play/study";

    StudyView(RecentUploads uploads, RecordingService recordings, GameQueries games, CurrentViewer viewers) {
        Viewer viewer = viewers.get();
        MatchFiles files =
                new MatchFiles(tr("study.chooseFiles"), (file, replay) -> "replay/file/" + uploads.keep(file));
        add(
                PlayTabs.at(ROUTE),
                Blocks.of(
                        "columns-2",
                        Blocks.card(tr("replay.upload"), tr("replay.uploadHelp"), files),
                        Blocks.card(
                                tr("record.title"),
                                tr("record.help"),
                                drafts(recordings, viewer),
                                Blocks.row(Buttons.plain(tr("record.begin"), () -> begin(recordings, viewer)))),
                        Blocks.card(
                                tr("position.title"),
                                tr("position.purpose"),
                                Blocks.row(Blocks.link("position", Icon.PENCIL, tr("position.title")))),
                        Blocks.card(
                                tr("mine.title"),
                                tr(viewer.player().isPresent() ? "mine.purpose" : "mine.noLink"),
                                viewer.player().isPresent()
                                        ? Blocks.row(Blocks.link(MyMatchesView.ROUTE, Icon.GRAPH_UP, tr("mine.title")))
                                        : finished(games))));
    }

    private static Component drafts(RecordingService recordings, Viewer viewer) {
        return list(Stream.concat(
                        RecordView.DRAFTS.all().stream().flatMap(id -> recordings.find(viewer, id).stream()),
                        recordings.ownedBy(viewer).stream())
                .distinct()
                .map(draft -> new ListRow(String.join(" – ", RecordView.namesOf(draft, recordings)))
                        .link("record/" + draft.id())
                        .details(
                                Narration.title(draft.sheet().options()),
                                tr("record.lines", draft.sheet().lines().size()))));
    }

    /** Those of this browser. */
    private static Component finished(GameQueries games) {
        return list(RememberedSeats.all().stream()
                .flatMap(seat -> games.find(seat.game()).stream())
                .filter(game -> game.hasEnded() && !game.wasSetUp())
                .map(game -> new ListRow(Narration.name(game, WHITE) + " "
                                + game.match().score() + " " + Narration.name(game, RED))
                        .link("replay/game/" + game.id())
                        .details(Narration.title(game.match().options()))));
    }

    private static Component list(Stream<ListRow> rows) {
        return new HtmlFragment(new Element("div")
                .appendChildren(
                        rows.map(row -> row.end(Icon.CHEVRON_RIGHT.element()).element())
                                .toList()));
    }

    private static void begin(RecordingService recordings, Viewer viewer) {
        TextField white = new TextField(tr(WHITE.label()));
        TextField red = new TextField(tr(RED.label()));
        IntegerField length =
                Fields.integer(tr("position.length"), MatchOptions.DEFAULT_LENGTH, 0, MatchOptions.MAX_LENGTH);
        length.setHelperText(tr("position.lengthHelp"));
        FormDialog dialog = new FormDialog(tr("record.title"), Fields.row(white, red), length);
        dialog.confirm(
                tr("lobby.start"),
                () -> RecordView.open(recordings.begin(
                        viewer, white.getValue(), red.getValue(), Fields.valueOf(length), Addresses.ofVisitor())));
        dialog.open();
        white.focus();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("study.title"));
    }
}
