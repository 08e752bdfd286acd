/** The evening itself: tables, attendance, players' own links and their reports. */
@NullMarked
package org.videau.app.room;

import org.jspecify.annotations.NullMarked;
