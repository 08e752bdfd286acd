package org.videau.app.journey;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.apache.catalina.Context;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.web.context.WebServerApplicationContext;
import org.springframework.boot.web.embedded.tomcat.TomcatWebServer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextHolderStrategy;
import org.springframework.util.FileSystemUtils;
import org.springframework.util.function.ThrowingConsumer;
import org.videau.app.TestClock;
import org.videau.app.TestDatabase;
import org.videau.app.TestSeeds;
import org.videau.app.Videau;
import org.videau.app.backup.BackupService;
import org.videau.app.backup.RestoreService;
import org.videau.app.people.AccountService;
import org.videau.app.people.SetupLinks;
import org.videau.app.platform.network.TestNetwork;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Writes;

/** The whole application inside the test's process, with the tests' clock and draws. Only one may be in use at a time. */
public final class EmbeddedApp implements Server, AutoCloseable {
    private static final String NUMBER_FROM_ONE = """
        select 'alter table ' || table_name || ' alter column ' || column_name || ' restart with 1'
        from information_schema.columns where is_identity = 'YES' and table_schema = current_schema
        """;

    private static EmbeddedApp shared;
    private static byte[] emptyClub;

    private final List<String> flags;
    private Path data;
    private int port;
    private ConfigurableApplicationContext application;

    /** Spring Security has one for the whole process, so each server borrows its place. */
    private SecurityContextHolderStrategy strategyBefore = SecurityContextHolder.getContextHolderStrategy();

    private EmbeddedApp(Path folder, String... flags) {
        this.data = folder.resolve("videau-data");
        this.flags = List.of(flags);
        start();
    }

    /** The server that the tests share, as if it had just been installed. Closing it leaves it running for the next test. */
    public static EmbeddedApp shared() throws IOException {
        if (shared == null) {
            Path folders = Files.createDirectories(Path.of("target/test-data"));
            shared = new EmbeddedApp(Files.createTempDirectory(folders, "shared"), TestDatabase.flags());
            ByteArrayOutputStream backup = new ByteArrayOutputStream();
            shared.get(BackupService.class).write(Actor.COMMAND_LINE, backup);
            emptyClub = backup.toByteArray();
        } else {
            shared.strategyBefore = SecurityContextHolder.getContextHolderStrategy();
            SecurityContextHolder.setContextHolderStrategy(shared.get(SecurityContextHolderStrategy.class));
            shared.empty();
        }
        return shared;
    }

    /** A server of its own, for a test that needs flags or the data folder. A {@link RunningApp} finds the same data there. */
    public static EmbeddedApp in(Path folder, String... flags) {
        return new EmbeddedApp(folder, flags);
    }

    private void start() {
        SpringApplicationBuilder builder =
                new SpringApplicationBuilder(Videau.class, TestSeeds.class, TestNetwork.class);
        // The demo has a clock of its own.
        if (!flags.contains("--demo")) {
            builder.sources(TestClock.class);
        }
        List<String> arguments = new ArrayList<>(flags);
        arguments.addAll(List.of(
                "--videau.data-dir=" + data,
                "--VIDEAU_API_TOKEN=" + API_TOKEN,
                "--server.address=127.0.0.1",
                "--server.port=" + port,
                "--server.shutdown=immediate"));
        application = builder.run(arguments.toArray(String[]::new));
        port = ((WebServerApplicationContext) application).getWebServer().getPort();
    }

    /** Takes the shared server back to its first start. */
    void empty() {
        get(TestClock.class).reset();
        get(TestSeeds.class).reset();
        get(RestoreService.class).restore(Actor.COMMAND_LINE, emptyClub);
        sql().queryForList(NUMBER_FROM_ONE, String.class).forEach(sql()::execute);
    }

    /** Starts again from a copy of the files as they stand, so that whatever stopping would save is lost, as after {@code kill -9}. */
    void crashAndRestart() {
        Path left = data.resolveSibling(data.getFileName() + "-crashed");
        ThrowingConsumer<Path> copy = files -> FileSystemUtils.copyRecursively(files, left);
        get(Writes.class).runWithoutActor(() -> copy.accept(data));
        LocalDateTime time = LocalDateTime.now(get(TestClock.class));
        application.close();
        data = left;
        start();
        get(TestClock.class).set(time);
    }

    public <T> T get(Class<T> service) {
        return application.getBean(service);
    }

    public int sessions() {
        TomcatWebServer server = (TomcatWebServer) ((WebServerApplicationContext) application).getWebServer();
        return ((Context) server.getTomcat().getHost().findChildren()[0])
                .getManager()
                .getActiveSessions();
    }

    JdbcTemplate sql() {
        return new JdbcTemplate(get(DataSource.class));
    }

    @Override
    public int port() {
        return port;
    }

    @Override
    public String setupLink() {
        return url("setup/" + SetupLinks.tokenOf(get(AccountService.class)));
    }

    @Override
    public void close() {
        if (this != shared) {
            application.close();
        }
        SecurityContextHolder.setContextHolderStrategy(strategyBefore);
    }
}
