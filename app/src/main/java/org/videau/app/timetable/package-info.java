/** When matches may be called: start times, breaks and the pause. Also announcements. */
@NullMarked
package org.videau.app.timetable;

import org.jspecify.annotations.NullMarked;
