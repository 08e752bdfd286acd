/** The timetable's forms, and the banner on every page. */
@NullMarked
package org.videau.app.timetable.ui;

import org.jspecify.annotations.NullMarked;
