package org.videau.app.festival;

/** Published inside the write that moves a festival by some days. */
public record FestivalMoved(Festival before, long days) {}
