package org.videau.app.tournament;

/** Ratings for seeding. They come from the ranking, which itself depends on tournaments. */
public interface CurrentRatings {
    double of(long player);
}
