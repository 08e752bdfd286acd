package org.videau.app.demo;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.env.EnvironmentPostProcessor;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.util.FileSystemUtils;

/** With {@code --demo}, puts a database in memory ahead of any other setting, so that real data is never opened. */
public final class DemoSettings implements EnvironmentPostProcessor {

    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        // Only the command line counts: an environment variable called DEMO may mean anything.
        PropertySource<?> arguments = environment.getPropertySources().get("commandLineArgs");
        if (arguments != null && arguments.containsProperty("demo") && !"false".equals(arguments.getProperty("demo"))) {
            environment
                    .getPropertySources()
                    .addFirst(
                            new MapPropertySource(
                                    "demo",
                                    Map.of(
                                            "videau.demo",
                                            "true",
                                            "videau.data-dir",
                                            temporaryFolder(),
                                            "videau.backup.dir",
                                            "",
                                            "videau.backup.automatic",
                                            "false",
                                            "spring.datasource.url",
                                            "jdbc:h2:mem:demo;DATABASE_TO_LOWER=TRUE;DB_CLOSE_DELAY=-1;DB_CLOSE_ON_EXIT=FALSE")));
        }
    }

    private static String temporaryFolder() {
        try {
            Path folder = Files.createTempDirectory("videau-demo");
            SpringApplication.getShutdownHandlers().add(() -> FileSystemUtils.deleteRecursively(folder.toFile()));
            return folder.toString();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
