package org.videau.app.mail;

import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;

/** The address in a mail's List-Unsubscribe header. Scanners fetch every link in a mail, so only a POST stops anything. */
@Controller
class UnsubscribePage {
    private static final String ROUTE = "/mail/unsubscribe/{token:[\\w-]+}";

    private final PlayerMailService mail;

    UnsubscribePage(PlayerMailService mail) {
        this.mail = mail;
    }

    @GetMapping(ROUTE)
    ResponseEntity<Void> ask(@PathVariable String token, HttpServletRequest request) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .location(URI.create(request.getContextPath() + "/mail/stop/" + token))
                .build();
    }

    @PostMapping(ROUTE)
    ResponseEntity<Void> stop(@PathVariable String token) {
        if (mail.isStopped(token).isEmpty()) {
            return ResponseEntity.notFound().build();
        }
        mail.setStopped(token, true);
        return ResponseEntity.ok().build();
    }
}
