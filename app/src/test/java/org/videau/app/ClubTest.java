package org.videau.app;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Import;
import org.springframework.test.context.ContextConfiguration;

/** A test against the real services, on a database that all such tests share. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("persistence")
@SpringBootTest(properties = {"videau.data-dir=target/test-data", "videau.backup.automatic=false"})
@ContextConfiguration(initializers = TestDatabase.class)
@Import(Club.class)
public @interface ClubTest {}
