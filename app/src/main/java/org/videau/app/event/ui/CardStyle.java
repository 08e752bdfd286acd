package org.videau.app.event.ui;

import java.util.Map;

/** What match cards depend on besides their tournament: whether a tap takes a result, and each fixture's table. */
public record CardStyle(boolean editable, Map<Integer, Integer> tables) {
    public static final CardStyle PLAIN = new CardStyle(false, Map.of());
}
