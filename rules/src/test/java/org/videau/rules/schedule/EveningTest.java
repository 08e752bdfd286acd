package org.videau.rules.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.videau.rules.tournament.Fields;
import org.videau.rules.tournament.Stage;
import org.videau.rules.tournament.Tournament;

class EveningTest {

    @Test
    void fewerTablesMakeALongerEvening() {
        Tournament eight = Fields.seeded(8, new Stage.Knockout(false));
        assertThat(Evening.expectedMinutes(eight, 4, Map.of())).isEqualTo(3 * 56);
        assertThat(Evening.expectedMinutes(eight, 1, Map.of())).isEqualTo(7 * 56);
        assertThat(Evening.expectedMinutes(Fields.seeded(2, new Stage.Knockout(false)), 1, Map.of(1, 20L)))
                .isEqualTo(36);
        assertThat(Evening.expectedMinutes(Fields.seeded(8, new Stage.Swiss(3)), 4, Map.of()))
                .isEqualTo(3 * 56);
    }
}
