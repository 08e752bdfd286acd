package org.videau.app;

import com.github.mvysny.kaributesting.v10.MockVaadin;
import java.time.ZoneId;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.test.context.junit.jupiter.SpringExtension;
import org.videau.app.platform.network.TestNetwork;
import org.videau.app.platform.store.RowsRewritten;
import org.videau.app.platform.store.Writes;

/** Gives each {@link ViewTest} an empty club and a visit, and leaves neither behind. */
final class VisitExtension extends TypeBasedParameterResolver<Visit> implements BeforeEachCallback, AfterEachCallback {

    @Override
    public Visit resolveParameter(ParameterContext parameter, ExtensionContext test) {
        return new Visit(SpringExtension.getApplicationContext(test));
    }

    @Override
    public void beforeEach(ExtensionContext test) {
        emptyTheClub(SpringExtension.getApplicationContext(test));
    }

    @Override
    public void afterEach(ExtensionContext test) {
        MockVaadin.tearDown();
        SecurityContextHolder.clearContext();
        emptyTheClub(SpringExtension.getApplicationContext(test));
    }

    private static void emptyTheClub(ApplicationContext application) {
        application.getBean(TestClock.class).reset();
        application.getBean(TestNetwork.class).reset();
        JdbcTemplate sql = new JdbcTemplate(application.getBean(DataSource.class));
        Writes writes = application.getBean(Writes.class);
        writes.runWithoutActor(() -> {
            // Every other table hangs on one of these.
            Stream.of(
                            "payment",
                            "cash_movement",
                            "revoked",
                            "erased_player",
                            "erased_name",
                            "mail_address",
                            "festival",
                            "room_notice",
                            "person_link",
                            "presence",
                            "sheet_answer",
                            "member_alias",
                            "former_result",
                            "imported_name",
                            "imported_result",
                            "result_import",
                            "recording",
                            "game",
                            "league",
                            "tournament",
                            "shared_contact",
                            "player",
                            "season",
                            "account",
                            "api_token",
                            "saved_format",
                            "lab_run")
                    .forEach(table -> sql.update("delete from " + table));
            sql.update(
                    "update club set currency = '', opening = '', mailing_from = '', time_zone = ?",
                    ZoneId.systemDefault().getId());
            sql.update(
                    "update club set name = '', about = '', logo = null, starting_rating = 1500, newcomer_boost = true");
            writes.announce(new RowsRewritten());
        });
    }
}
