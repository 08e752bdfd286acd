/** The web application. Each package is one feature: its services, a package-private repository, and its screens. */
@NullMarked
package org.videau.app;

import org.jspecify.annotations.NullMarked;
