package org.videau.app.desktop;

import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;

/** The system's browser. */
final class Browser {
    private Browser() {}

    /** On Linux, Java only finds the browser under GNOME. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static void open(String address, Runnable onFailure) {
        try {
            if (System.getProperty("os.name").startsWith("Linux")) {
                new ProcessBuilder("xdg-open", address)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .onExit()
                        .thenAccept(opener -> {
                            if (opener.exitValue() != 0) {
                                onFailure.run();
                            }
                        });
            } else {
                Desktop.getDesktop().browse(URI.create(address));
            }
        } catch (IOException | UnsupportedOperationException failure) {
            onFailure.run();
        }
    }
}
