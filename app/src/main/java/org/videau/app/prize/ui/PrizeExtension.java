package org.videau.app.prize.ui;

import java.util.Optional;
import org.springframework.stereotype.Component;
import org.videau.app.prize.PrizeService;
import org.videau.app.tournament.ui.Services;
import org.videau.app.tournament.ui.TournamentPageExtension;
import org.videau.app.tournament.ui.TournamentTab;

@Component
class PrizeExtension implements TournamentPageExtension {
    private final PrizeService prizes;

    PrizeExtension(PrizeService prizes) {
        this.prizes = prizes;
    }

    @Override
    public Optional<TournamentTab> tab(Services services) {
        return Optional.of(new PrizeTab(prizes));
    }
}
