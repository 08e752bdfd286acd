package org.videau.app.desktop;

/** What the window asks of its server. Each is a line, with its argument after a tab, and is answered by a line. */
enum Request {
    /** The set-up link for a new club, and otherwise the home page. */
    PAGE,
    /** Nothing if phones cannot reach this machine. */
    ADDRESS_FOR_PHONES,
    ACCOUNTS,
    NEW_PASSWORD;

    static final String SEPARATOR = "\t";

    /** Starts an answer, among whatever else Java and the libraries print. */
    static final String ANSWER = "answer" + SEPARATOR;
}
