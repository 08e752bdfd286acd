package org.videau.app.desktop;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.swing.JOptionPane;
import org.videau.app.platform.text.LocalizedText;

/** What a double click starts. Its arguments go to the server. */
public final class Desktop {
    private Desktop() {}

    public static void main(String[] flags) {
        if (GraphicsEnvironment.isHeadless()) {
            System.err.println(tr("desktop.noDisplay"));
            System.exit(1);
        }
        Home home = Home.of(System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
        try {
            OnlyCopy.claim(home).ifPresent(copy -> Controls.start(home, copy, flags));
        } catch (IOException failure) {
            JOptionPane.showMessageDialog(
                    null, tr("desktop.noHome", home.folder(), failure), "Videau", JOptionPane.ERROR_MESSAGE);
            System.exit(1);
        }
    }

    /** In the machine's language. */
    static String tr(String key, Object... arguments) {
        return LocalizedText.of(key, arguments).in(Locale.getDefault());
    }
}
