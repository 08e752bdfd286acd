/** The error rates of the club's matches, kept so that they can be followed over time. */
@NullMarked
package org.videau.app.performance;

import org.jspecify.annotations.NullMarked;
