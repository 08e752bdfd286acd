/** Who is acting, what they may do, and secrets. */
@NullMarked
package org.videau.app.security;

import org.jspecify.annotations.NullMarked;
