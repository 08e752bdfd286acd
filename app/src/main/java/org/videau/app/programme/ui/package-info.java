/** A festival's public page, and its organiser's forms. */
@NullMarked
package org.videau.app.programme.ui;

import org.jspecify.annotations.NullMarked;
