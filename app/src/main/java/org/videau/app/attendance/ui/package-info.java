/** Setting a deadline. */
@NullMarked
package org.videau.app.attendance.ui;

import org.jspecify.annotations.NullMarked;
