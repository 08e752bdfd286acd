/** The parts that screens are made of. */
@NullMarked
package org.videau.app.ui.kit;

import org.jspecify.annotations.NullMarked;
