package org.videau.app.tournament.ui;

import static org.videau.app.shell.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import java.time.LocalDate;
import java.time.ZoneId;
import org.videau.app.shell.Blocks;
import org.videau.app.shell.Buttons;
import org.videau.app.shell.Fields;
import org.videau.app.shell.Sheet;
import org.videau.app.shell.Texts;
import org.videau.app.shell.Visitor;
import org.videau.app.tournament.Event;
import org.videau.app.tournament.MatchRules;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Preset;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;

/** The form that creates a tournament, or changes its settings. */
final class SetupSheet {
    private final TextField name;
    private final DatePicker date;
    private final IntegerField length = Fields.integer(tr("setup.length"), MatchOptions.DEFAULT_LENGTH, 1, Lengths.MAX);
    private final FineTuningForm fineTuning = new FineTuningForm();
    private final FormatForm format =
            new FormatForm(chosen -> fineTuning.showTieBreaks(chosen.settings(1).tieBreaks()));
    private final RulesForm rules;
    private final boolean standalone;

    private SetupSheet(Event.Details details, Settings settings) {
        name = Fields.text(tr("field.name"), details.name());
        date = Fields.date(tr("field.date"), details.date());
        rules = new RulesForm(details.rules());
        standalone = details.standalone();
        show(settings);
    }

    static void create(Services services) {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        SetupSheet form = new SetupSheet(
                new Event.Details(tr("tournament.defaultName", Texts.date(today)), today),
                Format.KNOCKOUT.settings(MatchOptions.DEFAULT_LENGTH));
        Div presets = Blocks.row(Blocks.hint(tr("setup.presets")));
        for (Preset preset : Preset.values()) {
            presets.add(Buttons.plain(tr("setup.preset." + preset), () -> {
                form.show(preset.settings());
                form.rules.show(preset.hasFederationRules() ? MatchRules.FEDERATION : MatchRules.FRENCH_TEXT);
            }));
        }
        Sheet sheet = form.addTo(new Sheet(tr("tournament.new"), presets));
        sheet.confirm(
                tr("action.create"),
                () -> UI.getCurrent()
                        .navigate(
                                TournamentView.class,
                                services.tournaments()
                                        .create(Visitor.actor(), form.details(), form.settings())
                                        .id()));
        sheet.open();
    }

    static void edit(Services services, Event event) {
        SetupSheet form = new SetupSheet(event.details(), event.tournament().settings());
        Sheet sheet = form.addTo(new Sheet(tr("tournament.settings")));
        Tournament tournament = event.tournament();
        if (tournament.isDrawn()) {
            sheet.add(
                    Blocks.hint(tr("tournament.seed", String.valueOf(tournament.seed()))),
                    Blocks.row(
                            sheet.choice(tr("lengths.title"), () -> LengthsSheet.open(services, event)),
                            sheet.choice(
                                    tr("tournament.cancelDraw"),
                                    () -> services.saved(
                                            tr("history.drawCancelled"),
                                            services.tournaments().cancelDraw(Visitor.actor(), event.id())))));
        } else {
            sheet.add(Blocks.row(sheet.choice(tr("tournament.delete"), () -> confirmDeletion(services, event))));
        }
        sheet.confirm(
                tr("action.save"),
                () -> services.tournaments().update(Visitor.actor(), event.id(), form.details(), form.settings()));
        sheet.open();
    }

    private static void confirmDeletion(Services services, Event event) {
        Sheet sheet = new Sheet(tr("tournament.delete"), new Paragraph(tr("tournament.deleteHelp", event.name())));
        sheet.confirm(tr("action.delete"), () -> services.tournaments().delete(Visitor.actor(), event.id()));
        sheet.open();
    }

    private Sheet addTo(Sheet sheet) {
        return sheet.wide()
                .add(
                        Fields.row(name, date, length),
                        format,
                        new Details(tr("setup.fineTuning"), fineTuning),
                        new Details(tr("setup.matchRules"), rules));
    }

    private void show(Settings settings) {
        length.setValue(settings.lengths().usual());
        format.show(settings);
        fineTuning.show(settings);
    }

    private Event.Details details() {
        return new Event.Details(name.getValue(), Fields.valueOf(date), rules.rules(), standalone);
    }

    private Settings settings() {
        return fineTuning.settings(format.stages(), format.cut(), Fields.valueOf(length));
    }
}
