/** The club over a year: season tables, and the prizes of each event. */
@NullMarked
package org.videau.app.season;

import org.jspecify.annotations.NullMarked;
