package org.videau.app.platform.store;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.time.Duration;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.videau.app.platform.text.ProblemException;

/** The file in the data folder, unless {@code spring.datasource.url} names another database. */
@Configuration(proxyBeanMethods = false)
class Database {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(
            DataSourceProperties settings, DatabaseFile file, ServerLock lock, BeforeUpgrade backup) {
        HikariDataSource pool = file.isInUse() ? file.open(backup) : connect(settings, lock, backup);
        pool.setConnectionTimeout(PATIENCE.toMillis());
        return pool;
    }

    @Bean
    TransactionTemplate transactions(PlatformTransactionManager manager) {
        return new TransactionTemplate(manager);
    }

    private static HikariDataSource connect(DataSourceProperties settings, ServerLock lock, BeforeUpgrade backup) {
        try {
            lock.take();
            Schema.upgrade(lock.server(), backup);
        } catch (SQLException failure) {
            throw ProblemException.unavailable(
                    "start.cannotOpen", lock.address(), String.valueOf(failure.getMessage()));
        }
        HikariDataSource pool = settings.initializeDataSourceBuilder()
                .type(HikariDataSource.class)
                .build();
        if (lock.isPostgres()) {
            pool.setConnectionInitSql(ServerLock.KEEP_ALIVES);
        }
        return pool;
    }
}
