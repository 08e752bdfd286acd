package org.videau.app.player.ui;

import com.vaadin.flow.component.Component;
import java.util.List;
import org.videau.app.i18n.LocalizedText;
import org.videau.app.player.Column;
import org.videau.app.player.Roster;
import org.videau.app.player.RosterFile;
import org.videau.app.player.RosterLayout;

/** What a list would do once read: enter its players in a tournament, or bring the club's members up to date. */
interface RosterPreview {
    int ROWS_SHOWN = 200;
    int LIKELY_OFFERED = 3;

    /** {@code action} names the button that does it. */
    record Shown(Component table, List<LocalizedText> problems, String action, Runnable confirm) {}

    List<Column> columns();

    RosterLayout guess(RosterFile file);

    Shown show(Roster roster, Recognitions recognised);
}
