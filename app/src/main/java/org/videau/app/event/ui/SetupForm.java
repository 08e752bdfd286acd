package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import org.videau.app.event.EntryKind;
import org.videau.app.event.EventDetails;
import org.videau.app.event.EventKind;
import org.videau.app.event.MatchRules;
import org.videau.app.event.Pace;
import org.videau.app.people.ClubService;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Preset;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.TablePoints;

/** A tournament's details and settings. */
final class SetupForm {
    private final TextField name;
    private final DatePicker date;
    private final IntegerField length = Fields.integer(tr("setup.length"), MatchOptions.DEFAULT_LENGTH, 1, Lengths.MAX);
    private final FormatEditor format;
    private final Div folds = Blocks.stack();
    private final Checkbox rated = new Checkbox(tr("setup.rated"));
    private final Checkbox league = new Checkbox(tr("setup.league"));
    private final Checkbox doubles = new Checkbox(tr("setup.doubles"));
    private final TeamsForm teams;
    private final RulesForm rules;
    private final boolean standalone;

    SetupForm(EventDetails details, Settings settings, int entries) {
        format = new FormatEditor(settings, entries, length, folds);
        name = Fields.text(tr("field.name"), details.name());
        date = Fields.date(tr("field.date"), details.date());
        rules = new RulesForm(details.rules());
        standalone = details.standalone();
        rated.setValue(details.rated());
        league.setValue(details.league());
        doubles.addValueChangeListener(ticked -> {
            rated.setValue(!ticked.getValue());
            rated.setEnabled(!ticked.getValue());
            rated.setHelperText(ticked.getValue() ? tr("setup.doublesUnrated") : null);
        });
        doubles.setValue(details.entryKind() == EntryKind.PAIR);
        teams = new TeamsForm(settings.teams(), ticked -> {
            format.points().switchTo(ticked);
            doubles.setValue(false);
            doubles.setEnabled(!ticked);
        });
        doubles.setEnabled(!teams.isTicked());
        format.points().show(settings.points(), teams.isTicked());
        league.setHelperText(tr("setup.leagueHelp"));
        folds.add(
                new Details(tr("setup.entryKind"), doubles, teams),
                new Details(tr("setup.matchRules"), rules),
                new Details(tr("setup.ratings"), Blocks.stack(rated, league)));
    }

    FormDialog addTo(FormDialog dialog) {
        return dialog.wide().add(Fields.row(name, date, length), format);
    }

    void show(Preset preset, ClubService club) {
        format.show(preset.settings());
        league.setValue(preset == Preset.LEAGUE);
        rules.show((preset.hasFederationRules() ? MatchRules.FEDERATION : MatchRules.FRENCH_TEXT).in(club));
    }

    /** Teams keep their own points, unless the format has some. */
    void show(Settings saved) {
        format.show(saved);
        if (!teams.isTicked() || !saved.points().equals(TablePoints.USUAL)) {
            format.points().show(saved.points(), teams.isTicked());
        }
    }

    EventDetails details() {
        return new EventDetails(
                name.getValue(),
                Fields.valueOf(date),
                rules.rules(),
                standalone
                        ? new EventKind.SingleMatch(rated.getValue())
                        : EventKind.of(
                                teams.isTicked()
                                        ? EntryKind.TEAM
                                        : doubles.getValue() ? EntryKind.PAIR : EntryKind.SINGLE,
                                rated.getValue()),
                Pace.of(league.getValue()));
    }

    Settings settings() {
        return format.settings().with(teams.value());
    }
}
