package org.videau.rules.tournament;

/** One round of a flight, numbered from 1. */
public record Round(Flight flight, int number) {}
