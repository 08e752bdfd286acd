package org.videau.app;

import java.util.Optional;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.DefaultApplicationArguments;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.context.PropertyPlaceholderAutoConfiguration;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.autoconfigure.jdbc.DataSourceTransactionManagerAutoConfiguration;
import org.springframework.boot.autoconfigure.jooq.JooqAutoConfiguration;
import org.springframework.boot.context.TypeExcludeFilter;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.FilterType;

/** Starts the application, or runs a {@link Command}. Spring's parts are listed, since finding them takes seconds at each start. */
@SpringBootConfiguration(proxyBeanMethods = false)
// Scanning reads each class file, so it leaves out jOOQ's tables and nested classes.
@ComponentScan(
        resourcePattern = "{part:(?!db$).*}/**/{outer:[^$]+}.class",
        excludeFilters = @ComponentScan.Filter(type = FilterType.CUSTOM, classes = TypeExcludeFilter.class))
@EnableConfigurationProperties(DataSourceProperties.class)
@ImportAutoConfiguration({
    PropertyPlaceholderAutoConfiguration.class,
    DataSourceTransactionManagerAutoConfiguration.class,
    JooqAutoConfiguration.class
})
public class Videau {
    public static void main(String[] words) {
        start(words);
    }

    /** Returns only with a running server. A command, or a start that fails, ends the process. */
    public static ConfigurableApplicationContext start(String... words) {
        System.setProperty("org.jooq.no-logo", "true");
        System.setProperty("org.jooq.no-tips", "true");
        ApplicationArguments arguments = new DefaultApplicationArguments(words);
        Optional<Command> command = Command.in(arguments);
        // Returning would not do: H2 leaves a thread behind when it finds a file damaged.
        try {
            if (command.isPresent()) {
                command.get().run(arguments);
                System.exit(0);
            }
            return SpringApplication.run(Videau.class, words);
        } catch (RuntimeException alreadyReported) {
            System.exit(1);
            throw alreadyReported;
        }
    }
}
