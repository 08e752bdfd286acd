/** Text as people really save and type it. */
@NullMarked
package org.videau.rules.text;

import org.jspecify.annotations.NullMarked;
