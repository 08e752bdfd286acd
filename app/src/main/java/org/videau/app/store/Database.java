package org.videau.app.store;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** An H2 file in the data folder, unless {@code spring.datasource.url} names another database. */
@Configuration(proxyBeanMethods = false)
class Database {
    /** Without WRITE_DELAY=0, H2 keeps commits in memory and loses them when the process is killed. */
    private static final String H2_OPTIONS = ";DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE";

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(DataSourceProperties properties, @Value("${videau.data-dir}") String folder) {
        if (properties.getUrl() == null) {
            properties.setUrl("jdbc:h2:file:" + Path.of(folder, "videau").toAbsolutePath() + H2_OPTIONS);
            properties.setUsername("videau");
        }
        return properties
                .initializeDataSourceBuilder()
                .type(HikariDataSource.class)
                .build();
    }
}
