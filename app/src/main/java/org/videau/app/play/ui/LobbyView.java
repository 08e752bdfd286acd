package org.videau.app.play.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;
import static org.videau.rules.board.Side.RED;
import static org.videau.rules.board.Side.WHITE;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.radiobutton.RadioButtonGroup;
import com.vaadin.flow.component.radiobutton.RadioGroupVariant;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.HasDynamicTitle;
import com.vaadin.flow.router.Menu;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import java.util.List;
import org.jsoup.nodes.Element;
import org.videau.app.event.MatchRules;
import org.videau.app.people.ClubService;
import org.videau.app.platform.store.Topic;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.LiveUpdates;
import org.videau.app.platform.ui.MainLayout;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.DataTable;
import org.videau.app.platform.ui.kit.ErrorLine;
import org.videau.app.platform.ui.kit.HtmlFragment;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.play.GameQueries;
import org.videau.app.play.Level;
import org.videau.app.play.LiveGame;
import org.videau.app.play.LobbyChanged;
import org.videau.app.play.LobbyService;
import org.videau.rules.match.MatchOptions;

/** Starts a game, or finds one to watch. */
@Route(value = "play", layout = MainLayout.class)
@AnonymousAllowed
@Menu(title = "nav.play", order = 6, icon = "DICE_5")
public final class LobbyView extends Div implements HasDynamicTitle {

    LobbyView(LobbyService lobby, ClubService club, GameQueries games, LiveUpdates live) {
        RadioButtonGroup<LobbyService.Opponent> opponent =
                new RadioButtonGroup<>(tr("lobby.opponent"), LobbyService.Opponent.values());
        opponent.setItemLabelGenerator(kind -> tr("lobby.opponent." + kind));
        opponent.setValue(LobbyService.Opponent.COMPUTER);
        RadioButtonGroup<Level> level = new RadioButtonGroup<>(tr("level.title"), Level.values());
        level.setItemLabelGenerator(choice -> tr("level.described", tr("level." + choice), choice.errorRate()));
        level.setValue(Level.BEGINNER);
        level.setHelperText(tr("level.help"));
        level.addThemeVariants(RadioGroupVariant.LUMO_VERTICAL);
        opponent.addValueChangeListener(
                chosen -> level.setVisible(chosen.getValue() == LobbyService.Opponent.COMPUTER));
        RadioButtonGroup<Boolean> salon = new RadioButtonGroup<>(tr("lobby.kind"), List.of(true, false));
        salon.setItemLabelGenerator(isSalon -> tr(isSalon ? "game.salon" : "lobby.match"));
        salon.setValue(true);
        MatchForm match = new MatchForm(MatchRules.FRENCH_TEXT.in(club));
        match.setVisible(false);
        salon.addValueChangeListener(chosen -> match.setVisible(!chosen.getValue()));
        TextField name = new TextField(tr("game.yourName"));
        ErrorLine error = new ErrorLine();
        Button start = Buttons.primary(
                tr("lobby.start"),
                () -> error.attempt(() -> GameView.open(lobby.open(
                        salon.getValue() ? MatchOptions.salon().build() : match.options(),
                        opponent.getValue(),
                        level.getValue(),
                        name.getValue(),
                        Addresses.ofVisitor()))));
        HtmlFragment underWay = new HtmlFragment();
        add(
                PlayTabs.at("play"),
                RememberedSeats.ownGames(games),
                Blocks.of(
                        "columns-2",
                        Blocks.of("card", opponent, level, salon, match, name, error, start),
                        Blocks.of("card", new H2(tr("lobby.underWay")), underWay)));
        live.follow(this, Topic.of(LobbyChanged.class), () -> underWay.show(list(games.underWay())));
    }

    private static Element list(List<LiveGame> games) {
        DataTable table = new DataTable(tr("lobby.underWay"), tr("nav.players"), tr("paper.score"), "");
        games.forEach(game -> table.row(
                Narration.name(game, WHITE) + " – " + Narration.name(game, RED),
                game.match().score(),
                HtmlFragment.link("game/" + game.id(), tr("lobby.watch"))));
        return games.isEmpty() ? HtmlFragment.empty(tr("lobby.none")) : table.element();
    }

    @Override
    public String getPageTitle() {
        return Texts.title(tr("nav.play"));
    }
}
