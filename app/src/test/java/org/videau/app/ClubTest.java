package org.videau.app;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.annotation.Import;

/** A test against the real services, on a database in memory that all such tests share. */
@Retention(RetentionPolicy.RUNTIME)
@SpringBootTest(
        properties = {
            "spring.datasource.url=${videau.test.url:jdbc:h2:mem:club;DATABASE_TO_LOWER=TRUE}",
            "videau.data-dir=target/test-data"
        })
@Import(Club.class)
public @interface ClubTest {}
