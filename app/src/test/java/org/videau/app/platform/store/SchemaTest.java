package org.videau.app.platform.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.junit.jupiter.api.Test;

class SchemaTest {
    @Test
    void theLatestVersionIsThatOfTheLastMigration() {
        MigrationInfo[] files = Flyway.configure()
                .dataSource("jdbc:h2:mem:", "", "")
                .load()
                .info()
                .all();
        assertThat(files[files.length - 1].getVersion().getVersion()).isEqualTo(String.valueOf(Schema.latest()));
    }
}
