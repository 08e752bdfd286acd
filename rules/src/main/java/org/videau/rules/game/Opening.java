package org.videau.rules.game;

/** What the starter plays first (R05). */
public enum Opening {
    /** Two newly rolled dice, which may be a double: the French text's rule. */
    FRESH,
    /** The two dice that chose the starter: the federations' rule. */
    STANDARD
}
