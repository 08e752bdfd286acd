package org.videau.app.tournament.ui;

import static org.videau.app.shell.Texts.tr;

import org.videau.rules.tournament.DrawRules;
import org.videau.app.tournament.Event;
import org.videau.app.shell.Fields;
import com.vaadin.flow.component.textfield.IntegerField;
import org.videau.rules.tournament.Lengths;
import java.util.List;
import java.time.LocalDate;
import com.vaadin.flow.component.select.Select;
import org.videau.rules.tournament.Settings;
import org.videau.app.shell.Sheet;
import org.videau.rules.tournament.Stage;
import com.vaadin.flow.component.textfield.TextField;
import org.videau.app.shell.Texts;
import com.vaadin.flow.component.UI;
import org.videau.app.shell.Visitor;
import java.time.ZoneId;

/** The form that creates a tournament, or changes its settings. */
final class SetupSheet {
    private final TextField name;
    private final IntegerField length;
    private final Select<DrawRules.Seeding> seeding;
    private final LocalDate date;

    private SetupSheet(Event.Details details, Settings settings) {
        name = Fields.text(tr("field.name"), details.name());
        date = details.date();
        length = Fields.integer(tr("setup.length"), settings.lengths().usual(), 1, Lengths.MAX);
        seeding = Fields.choice(tr("setup.seeding"), List.of(DrawRules.Seeding.values()), settings.draw().seeding(), kind -> tr("setup.seeding." + kind));
    }

    static void create(Services services) {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        SetupSheet form = new SetupSheet(new Event.Details(tr("tournament.defaultName", Texts.date(today)), today), Settings.of(5, new Stage.Knockout(false)));
        Sheet sheet = new Sheet(tr("tournament.new"), form.name, form.length, form.seeding);
        sheet.confirm(tr("action.create"), () -> UI.getCurrent().navigate(TournamentView.class, services.tournaments().create(Visitor.actor(), form.details(), form.settings()).id()));
        sheet.open();
    }

    static void edit(Services services, Event event) {
        SetupSheet form = new SetupSheet(event.details(), event.tournament().settings());
        Sheet sheet = new Sheet(tr("tournament.settings"), form.name, form.length, form.seeding);
        sheet.confirm(tr("action.save"), () -> services.tournaments().update(Visitor.actor(), event.id(), form.details(), form.settings()));
        sheet.open();
    }

    private Event.Details details() {
        return new Event.Details(name.getValue(), date);
    }

    private Settings settings() {
        return Settings.of(Fields.valueOf(length), new Stage.Knockout(false)).with(new DrawRules(seeding.getValue(), false));
    }
}
