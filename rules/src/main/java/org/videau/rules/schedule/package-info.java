/** Who plays at which table next, and when the evening will end. */
@NullMarked
package org.videau.rules.schedule;

import org.jspecify.annotations.NullMarked;
