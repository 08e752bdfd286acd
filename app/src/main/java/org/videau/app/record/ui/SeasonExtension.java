package org.videau.app.record.ui;

import static java.util.stream.Collectors.toSet;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.core.annotation.Order;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.event.ui.TournamentPageExtension;
import org.videau.app.platform.security.Right;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.app.record.Season;
import org.videau.app.record.SeasonService;
import org.videau.rules.season.Decimals;

/** Lets an organiser say which seasons an event counts for, in a club that has any. */
@SpringComponent
@Order(25)
record SeasonExtension(SeasonService seasons, TournamentService tournaments) implements TournamentPageExtension {
    @Override
    public List<Component> eventActions(StoredTournament event) {
        return CurrentUser.may(Right.ORGANISE)
                        && !event.details().standalone()
                        && !seasons.all().isEmpty()
                ? List.of(Buttons.quiet(tr("season.countsFor"), () -> choose(tournaments.get(event.id()))))
                : List.of();
    }

    private void choose(StoredTournament event) {
        Set<Season> shown = seasons.countedIn(event);
        Map<Season, Checkbox> boxes = new LinkedHashMap<>();
        seasons.all().forEach(season -> boxes.put(season, new Checkbox(season.name(), shown.contains(season))));
        BigDecimal shownWeight = seasons.weight(event.id());
        TextField weight = ScoringForm.decimal(tr("season.weight"));
        weight.setValue(Decimals.write(shownWeight, Texts.locale()));
        weight.setHelperText(tr("season.weightHelp"));
        FormDialog dialog = new FormDialog(
                        tr("season.countsFor"), Blocks.hint(tr("season.countsForHelp", event.name())))
                .add(boxes.values().toArray(Component[]::new))
                .add(weight);
        dialog.confirm(
                tr("action.save"),
                () -> seasons.countIn(
                        CurrentUser.actor(),
                        event.id(),
                        shown,
                        boxes.entrySet().stream()
                                .filter(box -> box.getValue().getValue())
                                .map(Map.Entry::getKey)
                                .collect(toSet()),
                        shownWeight,
                        ScoringForm.read(weight).orElse(BigDecimal.ONE)));
        dialog.open();
    }
}
