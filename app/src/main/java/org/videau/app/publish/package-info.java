/** The club's public pages as a zip of static files. */
@NullMarked
package org.videau.app.publish;

import org.jspecify.annotations.NullMarked;
