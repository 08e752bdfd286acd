package org.videau.app.people;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.LockedException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.util.WebUtils;
import org.videau.app.platform.security.Actor;
import org.videau.app.platform.security.Secrets;
import org.videau.app.platform.security.Throttle;
import org.videau.app.platform.text.ProblemException;

/**
 * Checks the sign-in form, and makes the account's {@link Actor} the session's principal. Only failures count towards
 * the limits. A browser that has signed in before has a limit of its own, so nobody in the room can lock it out.
 */
@Component
class SignIn implements AuthenticationProvider {
    private static final Duration PERIOD = Duration.ofMinutes(10);
    private static final Duration BROWSER_REMEMBERED = Duration.ofDays(365);

    private final Throttle byBrowser = new Throttle(10, PERIOD);
    private final Throttle byNameAndAddress = new Throttle(10, PERIOD);
    private final Throttle byAddress = new Throttle(100, PERIOD);
    private final AccountService accounts;

    SignIn(AccountService accounts) {
        this.accounts = accounts;
    }

    @Override
    public Authentication authenticate(Authentication form) {
        ServletRequestAttributes exchange = (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
        Runnable refund = spend(form.getName(), exchange.getRequest());
        Actor actor = accounts.authenticate(form.getName(), String.valueOf(form.getCredentials()))
                .orElseThrow(() -> new BadCredentialsException("Wrong name or password"));
        refund.run();
        requireNonNull(exchange.getResponse())
                .addHeader(
                        HttpHeaders.SET_COOKIE,
                        ResponseCookie.from(cookieOf(actor), proofOf(actor))
                                .maxAge(BROWSER_REMEMBERED)
                                .path("/")
                                .httpOnly(true)
                                .sameSite("Strict")
                                .secure(exchange.getRequest().isSecure())
                                .build()
                                .toString());
        return actor.signedIn();
    }

    /** Returns what gives the attempt back. */
    private Runnable spend(String name, HttpServletRequest request) {
        String account = Secrets.hash(AccountRepository.key(name));
        String address = request.getRemoteAddr();
        try {
            if (accounts.named(name)
                    .filter(actor -> hasSignedInAs(actor, request))
                    .isPresent()) {
                byBrowser.spend(account);
                return () -> byBrowser.refund(account);
            }
            byNameAndAddress.spend(account + address);
            byAddress.spend(address);
            return () -> {
                byNameAndAddress.refund(account + address);
                byAddress.refund(address);
            };
        } catch (ProblemException tooMany) {
            throw new LockedException(tooMany.getMessage());
        }
    }

    private static boolean hasSignedInAs(Actor actor, HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, cookieOf(actor));
        return cookie != null && Secrets.same(cookie.getValue(), proofOf(actor));
    }

    private static String cookieOf(Actor actor) {
        return "known-" + Secrets.hash(actor.name()).substring(0, 8);
    }

    /** It comes from the password's salted hash, so it cannot be guessed and ends with the password. It signs nobody in. */
    private static String proofOf(Actor actor) {
        return Secrets.hash("browser " + actor.credential());
    }

    @Override
    public boolean supports(Class<?> type) {
        return UsernamePasswordAuthenticationToken.class.isAssignableFrom(type);
    }
}
