package org.videau.app.record.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.LocalDate;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.RecordForm;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonId;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.Scoring;

/** Adds or edits one season. */
@SpringComponent
class SeasonDialog {

    private final SeasonService seasons;
    private final Clock clock;

    SeasonDialog(SeasonService seasons, Clock clock) {
        this.seasons = seasons;
        this.clock = clock;
    }

    void add() {
        LocalDate today = LocalDate.now(clock);
        edit(new Season(
                SeasonId.NONE,
                tr("season.defaultName", String.valueOf(today.getYear())),
                today,
                today.plusYears(1).minusDays(1),
                Scoring.USUAL));
    }

    void edit(Season season) {
        TextField name = new TextField(tr("field.name"));
        DatePicker first = Fields.date(tr("season.firstDay"), null);
        DatePicker last = Fields.date(tr("season.lastDay"), null);
        ScoringForm scoring = new ScoringForm(season.scoring());
        RecordForm<Season> form = new RecordForm<>(Season.class)
                .keep("id")
                .keep("scoring")
                .bind("name", name)
                .bind("firstDay", first)
                .bind("lastDay", last);
        form.show(season);

        FormDialog dialog = new FormDialog(
                season.id().equals(SeasonId.NONE) ? tr("season.new") : season.name(),
                name,
                Fields.row(first, last),
                scoring);
        if (!season.id().equals(SeasonId.NONE)) {
            dialog.add(dialog.choice(tr("action.delete"), () -> confirmDeletion(season)));
        }
        dialog.confirm(tr("action.save"), () -> {
            Season typed = form.value().with(scoring.value());
            if (season.id().equals(SeasonId.NONE)) {
                seasons.save(CurrentUser.actor(), typed);
            } else {
                seasons.replace(CurrentUser.actor(), season, typed);
            }
        });
        dialog.open();
    }

    private void confirmDeletion(Season season) {
        FormDialog.ask(
                season.name(),
                tr("season.deleteHelp", season.name()),
                tr("action.delete"),
                () -> seasons.delete(CurrentUser.actor(), season.id()));
    }
}
