package org.videau.rules.money;

import org.videau.rules.tournament.Entry;
import org.videau.rules.tournament.Flight;

/** What one entry wins in a flight. Tied entries share a {@code place}. */
public record Prize(Flight flight, int place, Entry entry, long cents) {}
