package org.videau.app;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

/** The application's own classes, without those that jOOQ generates. Reading them takes seconds, so it is done once. */
public final class AppClasses {
    public static final JavaClasses APP = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/app/db/"))
            .importPackages("org.videau.app");

    private AppClasses() {}
}
