package org.videau.app.tournament.ui;

import static org.videau.app.ui.kit.Texts.tr;

import com.vaadin.flow.spring.annotation.SpringComponent;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.videau.app.player.Lookup;
import org.videau.app.player.Player;
import org.videau.app.player.PlayerDraft;
import org.videau.app.player.PlayerService;
import org.videau.app.tournament.ChangeKind;
import org.videau.app.tournament.EntryService;
import org.videau.app.tournament.StoredTournament;
import org.videau.app.tournament.TournamentService;
import org.videau.app.ui.CurrentUser;
import org.videau.app.ui.kit.LineBox;
import org.videau.app.ui.kit.Notices;
import org.videau.rules.text.Names;

/** Offers the club's players as a name is typed, and makes a new player of a name that is like none of theirs. */
@SpringComponent
public class EntryPicker {
    private static final int SHOWN = 6;

    private final TournamentService tournaments;
    private final EntryService entries;
    private final PlayerService players;
    private final UndoNotices undo;

    EntryPicker(TournamentService tournaments, EntryService entries, PlayerService players, UndoNotices undo) {
        this.tournaments = tournaments;
        this.entries = entries;
        this.players = players;
        this.undo = undo;
    }

    public LineBox of(LongSupplier event) {
        return new Opened(event).box;
    }

    private final class Opened {
        private final LongSupplier event;
        private final LineBox box = new LineBox(tr("entry.add"), this::offer);

        Opened(LongSupplier event) {
            this.event = event;
        }

        private LineBox.Offer offer(String typed) {
            Stream<Player> matching = Names.fold(typed).isEmpty()
                    ? Stream.empty()
                    : players.all().stream().filter(player -> Names.matches(player.name(), typed));
            return new LineBox.Offer(
                    matching.limit(SHOWN).map(this::choice).toList(),
                    OptionalLong.empty(),
                    "",
                    () -> enterTyped(new PlayerDraft(typed, "", null)));
        }

        private LineBox.Choice choice(Player player) {
            return new LineBox.Choice(player.id(), player.nameAndClub(), () -> enter(players.get(player.id())));
        }

        private void enterTyped(PlayerDraft typed) {
            Lookup found = players.lookUp(typed);
            Runnable asNew = () -> undo.saved(
                    tr("entry.enteredNew", typed.name()),
                    entries.enterNew(CurrentUser.actor(), event.getAsLong(), typed));
            if (found.exact().isPresent()) {
                enter(found.exact().get());
            } else if (found.likely().isEmpty()) {
                asNew.run();
            } else {
                box.ask(
                        tr("player.whoIs", typed.name()),
                        Stream.concat(
                                        found.likely().stream().limit(SHOWN).map(this::choice),
                                        Stream.of(new LineBox.Choice(0, tr("player.new", typed.name()), asNew)))
                                .toList());
            }
        }

        private void enter(Player player) {
            int before = tournaments.get(event.getAsLong()).version();
            StoredTournament after = entries.enter(CurrentUser.actor(), event.getAsLong(), List.of(player));
            if (after.version() == before) {
                Notices.done(tr("entry.already", player.name()));
            } else {
                undo.saved(tr(ChangeKind.ENTERED.text(player.name())), after);
            }
        }
    }
}
