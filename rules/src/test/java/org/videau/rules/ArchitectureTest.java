package org.videau.rules;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses RULES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.videau.rules");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.videau.(**)").should().beFreeOfCycles().check(RULES);
    }

    @Test
    void theRulesHaveNoFilesClockOrRandomnessOfTheirOwn() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(nio\\.file\\..*|io\\.File.*|net\\..*|time\\.Clock|util\\.Random|.*(Secure|Local)Random)")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(SplittableRandom.class)
                .check(RULES);
    }

    @Test
    void tournamentsNeverSeeABoard() {
        noClasses()
                .that()
                .resideInAPackage("..rules.tournament..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..board..", "..game..", "..match..")
                .check(RULES);
    }
}
