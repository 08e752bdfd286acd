package org.videau.app.festival;

/** Published inside a write, before it deletes a festival. A listener may refuse that. */
public record FestivalDeleting(Festival festival) {}
