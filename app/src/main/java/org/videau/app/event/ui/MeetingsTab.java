package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import org.jsoup.nodes.Element;
import org.springframework.core.annotation.Order;
import org.videau.app.event.MatchTables;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;

/** The meetings that are under way, board by board. */
@SpringComponent
@Order(5)
record MeetingsTab(MeetingsDrawing drawing, MeetingExtension taps, ResultDialog result, MatchTables tables)
        implements TournamentTab {
    private static final int MOST_SHOWN = 40;

    @Override
    public String name() {
        return "meetings";
    }

    @Override
    public String title() {
        return tr("team.meetings");
    }

    @Override
    public boolean appliesTo(StoredTournament event) {
        return event.isForTeams() && event.tournament().isDrawn();
    }

    @Override
    public Element draw(StoredTournament event, String search) {
        return drawing.meetings(event, CurrentUser.may(Right.SCORE), tables::tablesOf, MOST_SHOWN);
    }

    @Override
    public void act(StoredTournament shown, String button) {
        taps.open(shown, button, result);
    }
}
