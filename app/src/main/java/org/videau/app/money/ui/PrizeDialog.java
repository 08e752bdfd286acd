package org.videau.app.money.ui;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.combobox.MultiSelectComboBox;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.IntegerField;
import com.vaadin.flow.component.textfield.TextField;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.videau.app.event.StoredTournament;
import org.videau.app.money.PoolId;
import org.videau.app.money.PrizePool;
import org.videau.app.money.PrizeService;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Fields;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.RecordForm;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.rules.money.Fees;
import org.videau.rules.text.Names;
import org.videau.rules.tournament.Flight;

/** The form of a fund or a side pool. */
final class PrizeDialog {
    private final PrizeService prizes;
    private final StoredTournament event;
    private final TextField name = Fields.text(tr("field.name"), tr("prize.title"));
    private final TextField fund = Fields.amount(tr("prize.fund"), 0);
    private final TextField shares = Fields.text(tr("prize.shares"), "50 / 25 / 25");
    private final TextField consolation = new TextField();
    private final TextField lastChance = new TextField();
    private final TextField entryFee = Fields.amount(tr("prize.entryFee"), 0);
    private final TextField rebuyFee = Fields.amount(tr("prize.rebuyFee"), 0);
    private final IntegerField clubShare = Fields.integer(tr("prize.clubPercent"), 0, 0, 100);
    private final TextField step = Fields.amount(tr("prize.step"), 0);
    private final Checkbox side = new Checkbox(tr("prize.side"));
    private final MultiSelectComboBox<Long> members = new MultiSelectComboBox<>(tr("prize.members"));
    private final Select<Optional<Flight>> flight;
    private final RecordForm<PrizePool> form;

    PrizeDialog(PrizeService prizes, StoredTournament event) {
        this.prizes = prizes;
        this.event = event;
        consolation.setLabel(tr("prize.sharesOf", event.label(Flight.CONSOLATION)));
        lastChance.setLabel(tr("prize.sharesOf", event.label(Flight.LAST_CHANCE)));
        fund.setHelperText(tr("prize.fundHelp"));
        entryFee.setHelperText(tr("prize.perPerson"));
        Map<Long, String> offered = prizes.mayStake(event);
        members.setItems(offered.keySet().stream()
                .sorted(comparing(person -> requireNonNull(offered.get(person)), Names.ORDER))
                .toList());
        members.setItemLabelGenerator(offered::get);

        flight = Fields.choice(
                tr("prize.flight"),
                List.of(Optional.empty()),
                Optional.empty(),
                chosen -> chosen.map(only -> tr(event.label(only))).orElse(tr("prize.wholeEvent")));
        flight.setHelperText(tr("prize.flightHelp"));
        side.addValueChangeListener(ticked -> showWhatApplies());
        flight.addValueChangeListener(chosen -> showWhatApplies());
        RecordForm<Fees> fees = new RecordForm<>(Fees.class)
                .bindAmount("entry", entryFee)
                .bindAmount("rebuy", rebuyFee)
                .bind("clubPercent", clubShare);
        form = new RecordForm<>(PrizePool.class)
                .bind("name", name)
                .bindAmount("cents", fund)
                .bind("percentages", shares, () -> Fields.percentages(shares), PrizeDialog::shares)
                .bind(
                        "people",
                        members,
                        () -> side.getValue() ? members.getValue() : Set.<Long>of(),
                        people -> people.stream().filter(offered::containsKey).collect(toSet()))
                .bind("side", side, side::getValue, ticked -> ticked)
                .<Optional<Flight>, @Nullable Flight>bind(
                        "flight", flight, () -> onlyFlight().orElse(null), Optional::ofNullable)
                .nest("fees", fees)
                .bind("consolation", consolation, () -> sharesIn(consolation), PrizeDialog::shares)
                .bind("lastChance", lastChance, () -> sharesIn(lastChance), PrizeDialog::shares)
                .bind(
                        "step",
                        step,
                        () -> Fields.centsOrNothing(step),
                        cents -> cents == 1 ? "" : Texts.number(cents / 100.0));
    }

    void add() {
        offerFlights(null);
        open(tr("prize.add"), tr("action.create"), () -> prizes.add(CurrentUser.actor(), event.id(), form.value()));
    }

    void edit(PoolId id, PrizePool pool) {
        offerFlights(pool.flight());
        form.show(pool.side() ? pool.among(prizes.members(pool)) : pool);
        open(
                pool.name(),
                tr("action.save"),
                () -> prizes.replace(CurrentUser.actor(), event.id(), id, pool, form.value()));
    }

    static String shares(List<BigDecimal> percentages) {
        return percentages.stream()
                .map(share -> Texts.number(share.doubleValue()))
                .collect(joining(" / "));
    }

    private boolean has(Flight wanted) {
        return wanted == Flight.MAIN || event.tournament().settings().flights().contains(wanted);
    }

    /** A pool keeps its flight even if the format has since lost it. */
    private void offerFlights(@Nullable Flight own) {
        flight.setItems(Stream.concat(
                        Stream.of(Optional.<Flight>empty()),
                        Flight.RANKED.stream()
                                .filter(any -> any == own || has(any))
                                .map(Optional::of))
                .toList());
        flight.setValue(Optional.empty());
    }

    private Optional<Flight> onlyFlight() {
        return side.getValue() ? flight.getOptionalValue().flatMap(chosen -> chosen) : Optional.empty();
    }

    private List<BigDecimal> sharesIn(TextField lowerFlight) {
        return onlyFlight().isPresent() ? List.of() : Fields.percentages(lowerFlight);
    }

    private void showWhatApplies() {
        members.setVisible(side.getValue());
        flight.setVisible(side.getValue() && flight.getListDataView().getItemCount() > 1);
        consolation.setVisible(onlyFlight().isEmpty() && (has(Flight.CONSOLATION) || !consolation.isEmpty()));
        lastChance.setVisible(onlyFlight().isEmpty() && (has(Flight.LAST_CHANCE) || !lastChance.isEmpty()));
        shares.setHelperText(consolation.isVisible() ? tr("prize.sharesHelp") : null);
    }

    private void open(String title, String action, Runnable save) {
        showWhatApplies();
        FormDialog dialog = new FormDialog(
                        title,
                        Fields.row(name, fund),
                        Fields.row(entryFee, rebuyFee, clubShare),
                        Fields.row(shares, consolation, lastChance, step),
                        side,
                        flight,
                        members)
                .wide();
        dialog.confirm(action, save);
        dialog.open();
    }
}
