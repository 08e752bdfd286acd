package org.videau.app.load;

import java.io.IOException;

/** What a browser would show, and keep up to date. */
interface Shown extends AutoCloseable {
    /** How often a text stands on the page. */
    int count(String text);

    long pushedCharacters();

    @Override
    void close() throws IOException;
}
