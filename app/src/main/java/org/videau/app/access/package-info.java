/** Who is acting, what they may do, and how a request is turned down. */
@NullMarked
package org.videau.app.access;

import org.jspecify.annotations.NullMarked;
