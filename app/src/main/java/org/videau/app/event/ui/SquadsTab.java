package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.SquadService;
import org.videau.app.event.StoredTournament;
import org.videau.app.people.ui.RosterDialogs;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.HtmlFragment;

/** The teams with each player's record, and for an organiser the ways to enter more. */
@SpringComponent
@Order(60)
record SquadsTab(
        MeetingsDrawing drawing, SquadDialog dialog, SquadService squads, RosterDialogs rosters, Changes changes)
        implements TournamentTab {

    @Override
    public String name() {
        return "teams";
    }

    @Override
    public String title() {
        return tr("team.teams");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.isForTeams();
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        boolean organiser = CurrentUser.may(Right.ORGANISE);
        return event.players() == 0
                ? HtmlFragment.empty(tr(organiser ? "team.none" : "entry.noneVisitor"))
                : drawing.squads(event, organiser);
    }

    @Override
    public void act(StoredTournament shown, String team) {
        dialog.open(shown, Optional.of(shown.tournament().entry(Integer.parseInt(team))));
    }

    @Override
    public List<Component> tools(Supplier<StoredTournament> shown) {
        return !CurrentUser.may(Right.ORGANISE)
                ? List.of()
                : List.of(
                        Buttons.plain(tr("team.add"), () -> dialog.open(shown.get(), Optional.empty())),
                        Buttons.plain(
                                tr("roster.open"),
                                () -> rosters.forTeams(teams -> changes.make(() -> squads.enterAll(
                                        CurrentUser.actor(), shown.get().id(), teams)))));
    }
}
