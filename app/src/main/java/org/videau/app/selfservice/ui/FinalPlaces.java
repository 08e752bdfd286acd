package org.videau.app.selfservice.ui;

import java.util.List;

/** Where a person ended the seasons of their leagues, for their own page. */
public interface FinalPlaces {

    /** {@code outcome} says where it leads. */
    record Place(String title, String route, String outcome, int rank, int field) {}

    List<Place> of(long person);
}
