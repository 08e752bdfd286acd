package org.videau.app;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** A test against the real services, which is run on PostgreSQL too. It sees what other tests have left. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("persistence")
@SharedApplication
public @interface ClubTest {}
