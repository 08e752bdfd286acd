package org.videau.app.people;

import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.web.context.WebServerApplicationContext;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.videau.app.platform.store.DataFolder;

/** Tells whoever started the program where to go, and which club it has opened. */
@Component
public class Welcome {
    private final AccountService accounts;
    private final DataFolder data;
    private final Environment settings;

    Welcome(AccountService accounts, DataFolder data, Environment settings) {
        this.accounts = accounts;
        this.data = data;
        this.settings = settings;
    }

    /** On this machine. For a new club, it is the one-time link. */
    public String firstPage() {
        return local() + (accounts.needsSetup() ? setupRoute() : "/");
    }

    /** Printed rather than logged, so that the link stays out of log files. */
    @EventListener
    void print(ApplicationReadyEvent ready) {
        if (!(ready.getApplicationContext() instanceof WebServerApplicationContext)) {
            return;
        }
        String hosted = settings.getProperty("videau.public-url", "").replaceAll("/+$", "");
        // Over plain HTTP, the first password is better typed on this machine.
        String address = hosted.startsWith("https:") ? hosted : local();
        List<String> lines = new ArrayList<>(List.of("", "Videau is running at " + address));
        lines.add("Its data folder is " + data.resolve(""));
        if (accounts.needsSetup()) {
            lines.add("This is a new club. If you expected yours, stop Videau and add --videau.data-dir=ITS_FOLDER");
            lines.add("Create the organiser with this one-time link: " + address + setupRoute());
        }
        System.out.println(String.join("\n", lines) + "\n");
    }

    private String local() {
        return "http://localhost:" + settings.getProperty("local.server.port");
    }

    private String setupRoute() {
        return "/setup/" + accounts.setupToken();
    }
}
