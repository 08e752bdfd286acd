package org.videau.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses APP = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/app/db/"))
            .importPackages("org.videau.app");

    @Test
    void featuresHaveNoCycles() {
        slices().matching("org.videau.app.(*)..").should().beFreeOfCycles().check(APP);
    }

    @Test
    void onlyRepositoriesSeeJooqAndNoneIsPublic() {
        noClasses()
                .that()
                .haveNameNotMatching(".*Repository(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jooq..", "org.videau.app.db..")
                .check(APP);
        classes()
                .that()
                .haveSimpleNameEndingWith("Repository")
                .should()
                .bePackagePrivate()
                .check(APP);
    }

    @Test
    void onlyScreensSeeVaadin() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..ui..", "org.videau.app.web..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.vaadin..", "..ui..", "org.videau.app.web..")
                .check(APP);
    }
}
