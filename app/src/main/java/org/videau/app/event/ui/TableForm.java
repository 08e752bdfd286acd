package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H4;
import com.vaadin.flow.component.select.Select;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.TieBreak;

/** How groups or a Swiss are ranked. */
final class TableForm extends Div {
    private static final int TIE_BREAKS = TieBreak.values().length;

    private final List<Select<Optional<TieBreak>>> tieBreaks = new ArrayList<>();
    private final PointsForm points = new PointsForm();

    TableForm() {
        List<Optional<TieBreak>> choices = Stream.concat(
                        Stream.of(Optional.<TieBreak>empty()),
                        Arrays.stream(TieBreak.values()).map(Optional::of))
                .toList();
        Div row = Fields.row();
        for (int rank = 1; rank <= TIE_BREAKS; rank++) {
            Select<Optional<TieBreak>> field = Fields.choice(
                    tr("setup.tieBreak", rank),
                    choices,
                    Optional.empty(),
                    choice -> choice.map(tieBreak -> tr(tieBreak.label())).orElse(tr("setup.sharedRank")));
            field.addValueChangeListener(chosen -> offerOneMore());
            tieBreaks.add(field);
            row.add(field);
        }
        addClassName("stack");
        add(row, new H4(tr("standings.points")), points);
        offerOneMore();
    }

    private void offerOneMore() {
        for (int rank = 1; rank < TIE_BREAKS; rank++) {
            tieBreaks
                    .get(rank)
                    .setVisible(tieBreaks.subList(rank - 1, TIE_BREAKS).stream()
                            .anyMatch(field -> field.getValue().isPresent()));
        }
    }

    void show(List<TieBreak> order) {
        IntStream.range(0, TIE_BREAKS)
                .forEach(rank ->
                        tieBreaks.get(rank).setValue(order.stream().skip(rank).findFirst()));
    }

    PointsForm points() {
        return points;
    }

    Settings appliedTo(Settings settings) {
        return settings.withTieBreaks(tieBreaks.stream()
                        .flatMap(choice -> choice.getValue().stream())
                        .toList())
                .with(points.value());
    }
}
