package org.videau.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.AppClasses.APP;

import com.tngtech.archunit.core.domain.JavaClass;
import com.vaadin.flow.router.HasErrorParameter;
import com.vaadin.flow.router.Route;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.videau.app.platform.store.Writes;

class ArchitectureTest {
    /** From the ground up. */
    private static final List<List<String>> FLOORS = List.of(
            List.of("platform"),
            List.of("people"),
            List.of("event", "backup"),
            List.of("room", "money", "league", "record"),
            List.of("programme", "play"),
            List.of("phone", "mail"),
            List.of("desk", "site", "api", "demo", "desktop"));

    @Test
    void eachFloorUsesOnlyThoseBelowIt() {
        for (int floor = 0; floor < FLOORS.size() - 1; floor++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packagesOf(FLOORS.subList(0, floor + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packagesOf(FLOORS.subList(floor + 1, FLOORS.size())))
                    .check(APP);
        }
        classes()
                .that()
                .resideOutsideOfPackages("org.videau.app", "org.videau.app.db..")
                .should()
                .resideInAnyPackage(packagesOf(FLOORS))
                .check(APP);
    }

    private static String[] packagesOf(List<List<String>> floors) {
        return floors.stream()
                .flatMap(List::stream)
                .map(name -> "org.videau.app." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void neighboursUseEachOtherOneWay() {
        slices().matching("org.videau.app.(*)..").should().beFreeOfCycles().check(APP);
        slices().matching("org.videau.app.platform.(*)..")
                .should()
                .beFreeOfCycles()
                .check(APP);
    }

    @Test
    void onlyServicesThatCheckASecretWriteWithoutAnActor() {
        noClasses()
                .that()
                .haveNameNotMatching(
                        ".*\\.(Writes|HistoryService|AccountService|SelfService|AppointmentService|CaptainService|RatePrivacyService|PerformanceKeeper|SignUpService|TimetableAlarm|LobbyService|PlayService|ComputerPlayer|RoomService|RestoreWriter|PlayerMailService|RecordingService|KeptMatchService)")
                .should()
                .callMethod(Writes.class, "writeWithoutActor", Supplier.class)
                .orShould()
                .callMethod(Writes.class, "runWithoutActor", Runnable.class)
                .check(APP);
    }

    @Test
    void onlyRepositoriesSeeJooqAndNoneIsPublic() {
        noClasses()
                .that()
                .haveNameNotMatching(".*(Repository|\\.Statements)(\\$.*)?")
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
    void aRouteIsWhereTheStartLooksForIt() {
        classes()
                .that()
                .areAnnotatedWith(Route.class)
                .should()
                .haveNameMatching(".*\\.ui\\.\\w+View")
                .check(APP);
    }

    @Test
    void nothingListensInsideAWrite() {
        noClasses()
                .should()
                .callMethodWhere(
                        describe("publishing an event", call -> call.getName().equals("publishEvent")))
                .orShould()
                .dependOnClassesThat()
                .haveSimpleName("TransactionalEventListener")
                .check(APP);
        methods()
                .that()
                .areAnnotatedWith(EventListener.class)
                .should()
                .haveRawParameterTypes(ApplicationReadyEvent.class)
                .check(APP);
    }

    @Test
    void onlyScreensSeeVaadin() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..ui..", "org.videau.app.platform.web..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.vaadin..", "..ui..")
                .check(APP);
    }

    @Test
    void everyNowComesFromTheInjectedClock() {
        noClasses()
                .should()
                .callMethodWhere(describe(
                        "now() without a clock",
                        call -> call.getName().equals("now")
                                && call.getTargetOwner().getPackageName().equals("java.time")
                                && call.getTarget().getRawParameterTypes().stream()
                                        .noneMatch(type -> type.isEquivalentTo(Clock.class))))
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(APP);
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.ClubClock")
                .should()
                .callMethodWhere(describe(
                        "the system's clock",
                        call -> call.getName().startsWith("system")
                                && call.getTargetOwner().isEquivalentTo(Clock.class)))
                .check(APP);
    }

    @Test
    void theApplicationNeverStartsAnotherProgram() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.videau.simulator.program", "org.videau.simulator.cli")
                .orShould()
                .dependOnClassesThat()
                .haveSimpleName("ProgramPlayer")
                .check(APP);
    }

    @Test
    void everyViewHasATestThatNeedsNoBrowser() {
        List<JavaClass> views = APP.stream()
                .filter(type -> type.isAnnotatedWith(Route.class) || type.isAssignableTo(HasErrorParameter.class))
                .toList();

        assertThat(views)
                .hasSizeGreaterThanOrEqualTo(20)
                .allSatisfy(view ->
                        assertThat(Class.forName(view.getName() + "Test")).hasAnnotation(ViewTest.class));
    }
}
