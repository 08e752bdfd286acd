package org.videau.app;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.extension.ExtendWith;

/** A test of screens with no browser, on an emptied club. Its methods take a {@link Visit}. */
@Retention(RetentionPolicy.RUNTIME)
@SharedApplication
@ExtendWith(VisitExtension.class)
public @interface ViewTest {}
