package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import java.time.LocalDate;
import java.time.ZoneId;
import org.videau.app.tournament.ChangeKind;
import org.videau.app.tournament.MatchRules;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.Blocks;
import org.videau.app.ui.kit.Buttons;
import org.videau.app.ui.kit.Fields;
import org.videau.app.ui.kit.FormDialog;
import org.videau.app.ui.kit.Texts;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Preset;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;

/** The form that creates a tournament, or changes its settings. */
final class SetupDialog {
    private final TextField name;
    private final DatePicker date;
    private final IntegerField length = Fields.integer(tr("setup.length"), MatchOptions.DEFAULT_LENGTH, 1, Lengths.MAX);
    private final FineTuningForm fineTuning = new FineTuningForm();
    private final FormatForm format =
            new FormatForm(chosen -> fineTuning.showTieBreaks(chosen.settings(1).tieBreaks()));
    private final RulesForm rules;
    private final boolean standalone;

    private SetupDialog(StoredTournament.Details details, Settings settings) {
        name = Fields.text(tr("field.name"), details.name());
        date = Fields.date(tr("field.date"), details.date());
        rules = new RulesForm(details.rules());
        standalone = details.standalone();
        show(settings);
    }

    static void create(Services services) {
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        SetupDialog form = new SetupDialog(
                new StoredTournament.Details(tr("tournament.defaultName", Texts.date(today)), today),
                Format.KNOCKOUT.settings(MatchOptions.DEFAULT_LENGTH));
        Div presets = Blocks.row(Blocks.hint(tr("setup.presets")));
        for (Preset preset : Preset.values()) {
            presets.add(Buttons.plain(tr("setup.preset." + preset), () -> {
                form.show(preset.settings());
                form.rules.show(preset.hasFederationRules() ? MatchRules.FEDERATION : MatchRules.FRENCH_TEXT);
            }));
        }
        FormDialog dialog = form.addTo(new FormDialog(tr("tournament.new"), presets));
        dialog.confirm(
                tr("action.create"),
                () -> UI.getCurrent()
                        .navigate(
                                TournamentView.class,
                                services.tournaments()
                                        .create(CurrentUser.actor(), form.details(), form.settings())
                                        .id()));
        dialog.open();
    }

    static void edit(Services services, StoredTournament event) {
        SetupDialog form = new SetupDialog(event.details(), event.tournament().settings());
        FormDialog dialog = form.addTo(new FormDialog(tr("tournament.settings")));
        Tournament tournament = event.tournament();
        if (tournament.isDrawn()) {
            dialog.add(
                    Blocks.hint(tr("tournament.seed", String.valueOf(tournament.seed()))),
                    Blocks.row(
                            dialog.choice(tr("lengths.title"), () -> LengthsDialog.open(services, event)),
                            dialog.choice(
                                    tr("tournament.cancelDraw"),
                                    () -> services.saved(
                                            tr(ChangeKind.DRAW_CANCELLED.text()),
                                            services.tournaments().cancelDraw(CurrentUser.actor(), event.id())))));
        } else {
            dialog.add(Blocks.row(dialog.choice(tr("tournament.delete"), () -> confirmDeletion(services, event))));
        }
        dialog.confirm(
                tr("action.save"),
                () -> services.tournaments().update(CurrentUser.actor(), event.id(), form.details(), form.settings()));
        dialog.open();
    }

    private static void confirmDeletion(Services services, StoredTournament event) {
        FormDialog dialog =
                new FormDialog(tr("tournament.delete"), new Paragraph(tr("tournament.deleteHelp", event.name())));
        dialog.confirm(tr("action.delete"), () -> services.tournaments().delete(CurrentUser.actor(), event.id()));
        dialog.open();
    }

    private FormDialog addTo(FormDialog dialog) {
        return dialog.wide()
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

    private StoredTournament.Details details() {
        return new StoredTournament.Details(name.getValue(), Fields.valueOf(date), rules.rules(), standalone);
    }

    private Settings settings() {
        return fineTuning.settings(format.stages(), format.cut(), Fields.valueOf(length));
    }
}
