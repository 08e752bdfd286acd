/** The lab's screens. */
@NullMarked
package org.videau.app.lab.ui;

import org.jspecify.annotations.NullMarked;
