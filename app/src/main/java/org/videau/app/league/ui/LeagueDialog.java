package org.videau.app.league.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.details.Details;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.videau.app.event.MatchRules;
import org.videau.app.event.ui.PointsForm;
import org.videau.app.event.ui.ReportDelayField;
import org.videau.app.event.ui.RulesForm;
import org.videau.app.event.ui.TeamsForm;
import org.videau.app.league.LeagueSeason;
import org.videau.app.league.LeagueService;
import org.videau.app.league.SeasonPlan;
import org.videau.app.people.ClubService;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.FormRows;
import org.videau.rules.league.Divisions;
import org.videau.rules.tournament.Lengths;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.TablePoints;
import org.videau.rules.tournament.Teams;

/** Makes a league, or changes one of its seasons. */
@SpringComponent
record LeagueDialog(LeagueService leagues, ClubService club, Clock clock) {
    private static final int USUAL_MONTHS = 4;
    private static final int USUAL_LENGTH = 11;
    private static final int USUAL_DAYS_TO_DISPUTE = 3;

    void create() {
        LocalDate today = LocalDate.now(clock);
        Form form = new Form(new SeasonPlan(
                tr("league.defaultName"),
                tr("league.seasonNumber", 1),
                today,
                today.plusMonths(USUAL_MONTHS).minusDays(1),
                List.of(tr("league.divisionNumber", 1), tr("league.divisionNumber", 2)),
                1,
                USUAL_DAYS_TO_DISPUTE,
                SeasonPlan.settings(USUAL_LENGTH, false, TablePoints.USUAL, Teams.NONE),
                MatchRules.FEDERATION.in(club)));
        FormDialog dialog = new FormDialog(tr("league.new"), form).wide();
        dialog.confirm(
                tr("action.create"),
                () -> UI.getCurrent()
                        .navigate(leagues.create(CurrentUser.actor(), form.value())
                                .route()));
        dialog.open();
    }

    void edit(LeagueSeason season) {
        SeasonPlan shown = leagues.planOf(season);
        Form form = new Form(shown);
        FormDialog dialog = new FormDialog(tr("tournament.settings"), form).wide();
        if (leagues.eventsOf(season).stream()
                .noneMatch(event -> event.tournament().hasAMatchPlayed())) {
            dialog.add(Blocks.row(dialog.choice(
                    tr("league.delete"),
                    () -> FormDialog.ask(
                            tr("league.delete"),
                            tr("league.deleteHelp", season.name()),
                            tr("action.delete"),
                            () -> leagues.delete(CurrentUser.actor(), season.id())))));
        }
        dialog.confirm(tr("action.save"), () -> leagues.replace(CurrentUser.actor(), season.id(), shown, form.value()));
        dialog.open();
    }

    private static final class Form extends Div {
        private final transient Settings shown;
        private final TextField league;
        private final TextField name;
        private final DatePicker firstDay;
        private final DatePicker lastDay;
        private final FormRows<String> divisions;
        private final IntegerField length;
        private final IntegerField moves;
        private final IntegerField days;
        private final Checkbox twice;
        private final PointsForm points = new PointsForm();
        private final TeamsForm teams;
        private final RulesForm rules;

        Form(SeasonPlan plan) {
            shown = plan.settings();
            league = Fields.text(tr("league.name"), plan.league());
            name = Fields.text(tr("league.season"), plan.name());
            firstDay = Fields.date(tr("festival.firstDay"), plan.firstDay());
            lastDay = Fields.date(tr("festival.lastDay"), plan.lastDay());
            divisions = new FormRows<>(
                    plan.divisions(),
                    known -> {
                        TextField field = Fields.text(tr("league.division"), known.orElse(""));
                        return new FormRows.Row<>(field::getValue, List.of(field));
                    },
                    tr("league.addDivision"));
            length = Fields.integer(tr("setup.length"), shown.lengths().usual(), 1, Lengths.MAX);
            moves = Fields.integer(tr("league.moves"), plan.moves(), 0, Divisions.MOST_MOVES);
            days = ReportDelayField.of(plan.daysToDispute());
            twice = new Checkbox(tr("setup.returnMatches"), ((Stage.RoundRobin) shown.firstStage()).returnMatches());
            teams = new TeamsForm(shown.teams(), points::switchTo);
            points.show(shown.points(), shown.isForTeams());
            rules = new RulesForm(plan.rules());
            addClassName("stack");
            add(
                    Fields.row(league, name, firstDay, lastDay),
                    Fields.row(length, moves, days),
                    twice,
                    teams,
                    points,
                    new Details(tr("league.divisions"), Blocks.hint(tr("league.divisionsHelp")), divisions),
                    new Details(tr("setup.matchRules"), rules));
        }

        SeasonPlan value() {
            int usual = Fields.valueOf(length);
            Settings settings = shown.withStages(List.of(new Stage.RoundRobin(1, twice.getValue())))
                    .with(usual == shown.lengths().usual() ? shown.lengths() : Lengths.all(usual))
                    .with(points.value())
                    .with(teams.value());
            return new SeasonPlan(
                    league.getValue(),
                    name.getValue(),
                    Fields.valueOf(firstDay),
                    Fields.valueOf(lastDay),
                    divisions.values(),
                    Fields.valueOf(moves),
                    ReportDelayField.valueOf(days),
                    settings,
                    rules.rules());
        }
    }
}
