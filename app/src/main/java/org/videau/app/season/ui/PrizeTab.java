package org.videau.app.season.ui;

import java.util.Optional;
import org.springframework.stereotype.Component;
import org.videau.app.season.PrizeService;
import org.videau.app.tournament.ui.Extension;
import org.videau.app.tournament.ui.Panel;
import org.videau.app.tournament.ui.Services;

@Component
class PrizeTab implements Extension {
    private final PrizeService prizes;

    PrizeTab(PrizeService prizes) {
        this.prizes = prizes;
    }

    @Override
    public Optional<Panel> panel(Services services) {
        return Optional.of(new PrizePanel(prizes));
    }
}
