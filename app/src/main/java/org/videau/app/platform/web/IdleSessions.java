package org.videau.app.platform.web;

import static java.util.function.Predicate.not;

import com.vaadin.flow.server.VaadinSession;
import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.HttpSessionEvent;
import jakarta.servlet.http.HttpSessionListener;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.springframework.stereotype.Component;

/** Bounds the sessions that hold neither a screen nor a sign-in, which any request can open. The oldest go first. */
@Component
class IdleSessions implements HttpSessionListener {
    /** Enough that each has had time to open its screen. */
    private static final int FOR_EACH_PAGE = 10;

    private final Set<HttpSession> oldestFirst = new LinkedHashSet<>();
    private final int most;

    IdleSessions(@Value("${videau.most-pages}") int mostPages) {
        this.most = FOR_EACH_PAGE * mostPages;
    }

    /** One that is in use goes to the back, and the next is tried. */
    @Override
    public void sessionCreated(HttpSessionEvent created) {
        add(created.getSession());
        for (int tries = 0; tries < FOR_EACH_PAGE; tries++) {
            takeTheOldestIfTooMany().filter(not(IdleSessions::endIfIdle)).ifPresent(this::add);
        }
    }

    @Override
    public synchronized void sessionDestroyed(HttpSessionEvent ended) {
        oldestFirst.remove(ended.getSession());
    }

    private synchronized void add(HttpSession session) {
        oldestFirst.add(session);
    }

    private synchronized Optional<HttpSession> takeTheOldestIfTooMany() {
        Optional<HttpSession> oldest = oldestFirst.stream().findFirst().filter(any -> oldestFirst.size() > most);
        oldest.ifPresent(oldestFirst::remove);
        return oldest;
    }

    private static boolean endIfIdle(HttpSession session) {
        try {
            if (session.getAttribute(HttpSessionSecurityContextRepository.SPRING_SECURITY_CONTEXT_KEY) != null
                    || VaadinSession.getAllSessions(session).stream().anyMatch(IdleSessions::isInUse)) {
                return false;
            }
            session.invalidate();
        } catch (IllegalStateException endedMeanwhile) {
            // It is gone either way.
        }
        return true;
    }

    /** Without waiting for it: one that is locked is being used. */
    private static boolean isInUse(VaadinSession session) {
        Lock lock = session.getLockInstance();
        if (lock == null || !lock.tryLock()) {
            return true;
        }
        try {
            return !session.getUIs().isEmpty();
        } finally {
            lock.unlock();
        }
    }
}
