package org.videau.app.store;

import com.zaxxer.hikari.HikariDataSource;
import jakarta.annotation.PreDestroy;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.datasource.SimpleDriverDataSource;
import org.videau.app.access.ProblemException;

/** The file in the data folder, unless {@code spring.datasource.url} names another database. */
@Configuration(proxyBeanMethods = false)
class Database {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Holds PostgreSQL's lock, which ends with its connection. */
    private @Nullable Connection owner;

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(DataSourceProperties settings, DatabaseFile file, BeforeUpgrade backup) {
        HikariDataSource pool = file.isInUse() ? file.open(backup) : connect(settings, backup);
        pool.setConnectionTimeout(PATIENCE.toMillis());
        return pool;
    }

    private HikariDataSource connect(DataSourceProperties settings, BeforeUpgrade backup) {
        DataSource server = settings.initializeDataSourceBuilder()
                .type(SimpleDriverDataSource.class)
                .build();
        // What follows a question mark may be a password.
        String address = settings.getUrl().split("[?;]")[0];
        try {
            owner = server.getConnection();
            // Two programs would each trust their own cache.
            if (address.startsWith("jdbc:postgresql:")
                    && Schema.number(owner, "select pg_try_advisory_lock(hashtext('videau ' || current_schema()))::int")
                            == 0) {
                throw ProblemException.unavailable("start.alreadyRunning", address);
            }
            Schema.upgrade(server, backup);
        } catch (SQLException failure) {
            throw ProblemException.unavailable("start.cannotOpen", address, String.valueOf(failure.getMessage()));
        }
        return settings.initializeDataSourceBuilder()
                .type(HikariDataSource.class)
                .build();
    }

    @PreDestroy
    void release() throws SQLException {
        if (owner != null) {
            owner.close();
        }
    }
}
