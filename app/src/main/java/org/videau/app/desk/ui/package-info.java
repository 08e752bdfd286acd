/** The organiser's one screen for the evening, put together from the other features. */
@NullMarked
package org.videau.app.desk.ui;

import org.jspecify.annotations.NullMarked;
