package org.videau.app.event.ui;

import static org.videau.app.platform.ui.kit.Texts.tr;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.spring.annotation.SpringComponent;
import java.time.Clock;
import java.time.LocalDate;
import java.util.function.BiConsumer;
import org.springframework.beans.factory.ObjectProvider;
import org.videau.app.event.EventDetails;
import org.videau.app.event.SavedFormatService;
import org.videau.app.event.StoredTournament;
import org.videau.app.event.TournamentService;
import org.videau.app.people.ClubService;
import org.videau.app.platform.ui.CurrentUser;
import org.videau.app.platform.ui.kit.Blocks;
import org.videau.app.platform.ui.kit.Buttons;
import org.videau.app.platform.ui.kit.FormDialog;
import org.videau.app.platform.ui.kit.Texts;
import org.videau.rules.match.MatchOptions;
import org.videau.rules.tournament.Format;
import org.videau.rules.tournament.Preset;
import org.videau.rules.tournament.Settings;
import org.videau.rules.tournament.Tournament;

/** Creates a tournament, or changes its settings. */
@SpringComponent
public class SetupDialog {
    private final TournamentService tournaments;
    private final SavedFormatService formats;
    private final ClubService club;
    private final LengthsDialog lengths;
    private final Changes changes;
    private final Clock clock;
    private final ObjectProvider<TournamentPageExtension> extensions;

    SetupDialog(
            TournamentService tournaments,
            SavedFormatService formats,
            ClubService club,
            LengthsDialog lengths,
            Changes changes,
            Clock clock,
            ObjectProvider<TournamentPageExtension> extensions) {
        this.extensions = extensions;
        this.tournaments = tournaments;
        this.formats = formats;
        this.club = club;
        this.lengths = lengths;
        this.changes = changes;
        this.clock = clock;
    }

    void create() {
        LocalDate today = LocalDate.now(clock);
        create(
                EventDetails.clubNight(tr("tournament.defaultName", Texts.date(today)), today),
                (details, settings) -> UI.getCurrent()
                        .navigate(
                                TournamentView.class,
                                tournaments
                                        .create(CurrentUser.actor(), details, settings)
                                        .id()
                                        .value()));
    }

    public void create(EventDetails proposed, BiConsumer<EventDetails, Settings> onConfirmed) {
        SetupForm form = new SetupForm(
                proposed.with(proposed.rules().in(club)), Format.KNOCKOUT.settings(MatchOptions.DEFAULT_LENGTH), 0);
        Div presets = Blocks.row(Blocks.hint(tr("setup.presets")));
        for (Preset preset : Preset.values()) {
            presets.add(Buttons.plain(tr("setup.preset." + preset), () -> form.show(preset, club)));
        }
        presets.add(new SavedFormats(formats, form));
        FormDialog dialog = form.addTo(new FormDialog(tr("tournament.new"), presets));
        dialog.confirm(tr("action.create"), () -> onConfirmed.accept(form.details(), form.settings()));
        dialog.open();
    }

    public void edit(StoredTournament event) {
        SetupForm form = new SetupForm(
                event.details(),
                event.tournament().settings(),
                event.tournament().entries().size());
        FormDialog dialog =
                form.addTo(new FormDialog(tr("tournament.settings"), Blocks.row(new SavedFormats(formats, form))));
        Div more = Blocks.row();
        extensions.orderedStream().forEach(extension -> more.add(extension.settingsActions(event, dialog)));
        dialog.add(more);
        Tournament tournament = event.tournament();
        if (tournament.isDrawn()) {
            dialog.add(
                    Blocks.hint(tr("tournament.seed", String.valueOf(tournament.seed()))),
                    Blocks.row(
                            dialog.choice(tr("lengths.title"), () -> lengths.open(event)),
                            dialog.choice(
                                    tr("tournament.cancelDraw"),
                                    () -> changes.make(() -> tournaments.asShown(
                                            CurrentUser.actor(),
                                            event,
                                            Tournament::seed,
                                            () -> tournaments.cancelDraw(CurrentUser.actor(), event.id()))))));
        } else {
            dialog.add(Blocks.row(dialog.choice(tr("tournament.delete"), () -> confirmDeletion(event))));
        }
        dialog.confirm(
                tr("action.save"),
                () -> changes.make(
                        () -> tournaments.update(CurrentUser.actor(), event, form.details(), form.settings())));
        dialog.open();
    }

    private void confirmDeletion(StoredTournament event) {
        FormDialog.ask(
                tr("tournament.delete"),
                tr("tournament.deleteHelp", event.name()),
                tr("action.delete"),
                () -> tournaments.delete(CurrentUser.actor(), event.id()));
    }
}
