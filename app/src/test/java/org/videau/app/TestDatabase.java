package org.videau.app;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.UUID;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;

/** H2, unless {@code videau.test.postgres} is the JDBC address of a server, on which each use gets a new database. */
public final class TestDatabase implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    private static final String SERVER = System.getProperty("videau.test.postgres", "");

    /** The flags for a new database. The embedded file needs none. */
    public static String[] flags() {
        return newOnServer().map(url -> "--spring.datasource.url=" + url).stream()
                .toArray(String[]::new);
    }

    @Override
    public void initialize(ConfigurableApplicationContext application) {
        TestPropertyValues.of(
                        "spring.datasource.url=" + newOnServer().orElse("jdbc:h2:mem:club;DATABASE_TO_LOWER=TRUE"),
                        // The folder is locked, and tests run in two processes.
                        "videau.data-dir=target/test-data/"
                                + ProcessHandle.current().pid())
                .applyTo(application);
    }

    private static Optional<String> newOnServer() {
        if (SERVER.isEmpty()) {
            return Optional.empty();
        }
        String name = "videau_" + UUID.randomUUID().toString().replace("-", "");
        try (Connection server = DriverManager.getConnection(SERVER)) {
            server.createStatement().execute("create database " + name);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
        return Optional.of(SERVER.replaceFirst("/\\w+(?=\\?|$)", "/" + name));
    }
}
