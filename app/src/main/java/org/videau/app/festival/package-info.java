/** Events that share their days, their room and their cash box. */
@NullMarked
package org.videau.app.festival;

import org.jspecify.annotations.NullMarked;
