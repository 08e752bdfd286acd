package org.videau.app.platform.ui.plain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.vaadin.flow.spring.annotation.SpringComponent;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.MediaType;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.util.UrlPathHelper;
import org.videau.app.platform.text.RequestLanguage;
import org.videau.app.platform.text.TextLimits;
import org.videau.app.platform.ui.Addresses;
import org.videau.app.platform.ui.RememberedLink;
import org.videau.app.platform.ui.kit.Offer;
import org.videau.rules.text.Names;

/** Answers the addresses of plain pages before Vaadin sees them, so that reading one opens no session. */
@SpringComponent
@ConditionalOnWebApplication
public class PlainPages extends OncePerRequestFilter {
    /** The snapshot that a browser has. It makes a request one for the page's events. */
    private static final String SINCE = "since";

    private final Map<Pattern, PlainPage> kinds;
    private final SharedPages pages;
    private final PlainFrame frame;
    private final Addresses addresses;

    PlainPages(List<PlainPage> kinds, SharedPages pages, PlainFrame frame, Addresses addresses) {
        this.kinds = kinds.stream().collect(toMap(kind -> Pattern.compile("/(" + kind.routes() + ")/?"), kind -> kind));
        this.pages = pages;
        this.frame = frame;
        this.addresses = addresses;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !Set.of("GET", "HEAD").contains(request.getMethod());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain vaadin)
            throws ServletException, IOException {
        String path = UrlPathHelper.defaultInstance.getPathWithinApplication(request);
        for (Map.Entry<Pattern, PlainPage> kind : kinds.entrySet()) {
            Matcher route = kind.getKey().matcher(path);
            if (route.matches() && answer(kind.getValue(), addressOf(route, request), request, response)) {
                return;
            }
        }
        vaadin.doFilter(request, response);
    }

    private boolean answer(
            PlainPage kind, PageAddress address, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        String shown = request.getParameter(SINCE);
        boolean remembered = RememberedLink.in(request).isPresent();
        if (shown != null) {
            response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
            // Or nginx would hold the events back.
            response.setHeader("X-Accel-Buffering", "no");
            response.flushBuffer();
            pages.stream(kind, address, shown, request, response);
        } else if (request.getParameter(Offer.PARAMETER) != null || kind.yieldsToItsView(address, remembered)) {
            return false;
        } else {
            addresses.noteIfAPhone(request);
            Snapshot snapshot = pages.forANewReader(kind, address);
            response.setStatus(snapshot.status.value());
            response.setContentType("text/html;charset=UTF-8");
            response.setHeader("Content-Security-Policy", frame.policy());
            response.getOutputStream()
                    .write(frame.document(kind, address, snapshot, request.getContextPath(), remembered)
                            .getBytes(UTF_8));
        }
        return true;
    }

    private static PageAddress addressOf(Matcher route, HttpServletRequest request) {
        return new PageAddress(
                route.group(1),
                Optional.ofNullable(route.groupCount() > 1 ? route.group(2) : null)
                        .map(Long::valueOf),
                parameter(request, PageAddress.PART).replaceAll("[^a-z0-9]", ""),
                parameter(request, PageAddress.SEARCH),
                Addresses.requested(request),
                RequestLanguage.of(request));
    }

    private static String parameter(HttpServletRequest request, String name) {
        return TextLimits.cut(Names.tidy(Objects.toString(request.getParameter(name), "")));
    }
}
