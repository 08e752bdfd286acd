package org.videau.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.videau.app.Refusals.assertRefused;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.springframework.beans.BeanUtils;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.springframework.stereotype.Service;
import org.videau.app.event.EventId;
import org.videau.app.event.HistoryService;
import org.videau.app.event.StoredTournament;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.store.Id;
import org.videau.app.platform.text.ProblemException;
import org.videau.app.programme.Invitation;
import org.videau.app.programme.InvitationId;
import org.videau.rules.tournament.Points;

/** Finds every service method that takes an actor, so that a new one is covered without being listed. */
@ClubTest
class RightsTest {
    private static final Set<String> FOR_SCOREKEEPERS = Set.of(
            "ResultService.record",
            "ResultService.clear",
            "HistoryService.asking",
            "HistoryService.undo",
            "ReportService.reject",
            "HistoryService.newestFirst",
            "RecordingService.of",
            "TranscriptService.attach");

    @Autowired
    private ApplicationContext context;

    @Autowired
    private Club club;

    @Test
    void aVisitorMayDoNothingAndAScorekeeperOnlyResults() {
        StoredTournament event = club.win(club.knockout(2), 1);
        Set<String> forVisitors = new TreeSet<>();
        Set<String> forScorekeepers = new TreeSet<>();
        int tried = 0;
        for (Object service : context.getBeansWithAnnotation(Service.class).values()) {
            for (Method method : service.getClass().getMethods()) {
                if (method.getParameterCount() > 0 && method.getParameterTypes()[0] == Actor.class) {
                    String name = service.getClass().getSimpleName() + "." + method.getName();
                    forVisitors.addAll(isForbidden(service, method, Actor.VISITOR, event) ? Set.of() : Set.of(name));
                    forScorekeepers.addAll(
                            isForbidden(service, method, Club.SCOREKEEPER, event) ? Set.of() : Set.of(name));
                    tried++;
                }
            }
        }
        assertThat(tried).isGreaterThan(60);
        assertThat(forVisitors).isEmpty();
        assertThat(forScorekeepers).isEqualTo(FOR_SCOREKEEPERS);
    }

    @Test
    void aScorekeeperCanUndoAResultButNotADraw() {
        HistoryService history = context.getBean(HistoryService.class);
        StoredTournament drawn = club.knockout(2);
        assertRefused(() -> history.undo(Club.SCOREKEEPER, drawn), "problem.forbidden.ORGANISE");
        assertThat(history.undo(Club.SCOREKEEPER, club.win(drawn, 1)).status())
                .isEqualTo(StoredTournament.Status.RUNNING);
    }

    private static boolean isForbidden(Object service, Method method, Actor actor, StoredTournament event) {
        Map<Class<?>, Object> samples = Map.of(
                Actor.class,
                actor,
                long.class,
                -1L,
                int.class,
                0,
                boolean.class,
                false,
                List.class,
                List.of(),
                StoredTournament.class,
                event,
                Invitation.class,
                new Invitation(new InvitationId(0), new EventId(-1), 0, Club.newcomer()),
                Points.class,
                Points.NONE);
        try {
            method.invoke(
                    service,
                    Arrays.stream(method.getParameterTypes())
                            .map(type -> Id.class.isAssignableFrom(type) ? unknownId(type) : samples.get(type))
                            .toArray());
            return false;
        } catch (InvocationTargetException | IllegalAccessException failure) {
            return failure.getCause() instanceof ProblemException problem
                    && problem.kind() == ProblemException.Kind.FORBIDDEN;
        }
    }

    private static Object unknownId(Class<?> type) {
        return BeanUtils.instantiateClass(BeanUtils.getResolvableConstructor(type), -1L);
    }
}
