package org.videau.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

class RunFromSourceTest {
    /** Maven cannot choose between the server and the installed application's launchers. */
    @Test
    void theReadmesCommandIsToldWhichClassToStart() throws IOException {
        assertThat(Jsoup.parse(Files.readString(Path.of("pom.xml")), Parser.xmlParser())
                        .select(
                                "plugin:has(> artifactId:contains(spring-boot-maven-plugin)) > configuration > mainClass")
                        .text())
                .isEqualTo(Videau.class.getName());
    }
}
