package org.videau.rules.tournament;

/** One part of a format. A tournament is one stage, or a qualifying stage and then a bracket. */
public sealed interface Stage {

    sealed interface Bracket extends Stage {}

    record Knockout(boolean thirdPlace) implements Bracket {}
}
