package org.videau.simulator;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.videau.rules.board.Move;
import org.videau.rules.board.Position;
import org.videau.rules.board.Side;

class ArchitectureTest {
    private static final JavaClasses SIMULATOR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.videau.simulator");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.videau.simulator.(*)..")
                .should()
                .beFreeOfCycles()
                .check(SIMULATOR);
    }

    @Test
    void thePlainReadingSharesNoLogicWithTheEngine() {
        noClasses()
                .that()
                .haveSimpleNameStartingWith("Plain")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(LegalPlays|Board|Game|Turn|Match|WinKind)")
                .orShould()
                .callMethod(Position.class, "move", Side.class, Move.class)
                .check(SIMULATOR);
    }
}
