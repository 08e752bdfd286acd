/** The web server: its filters, its headers and signing in. */
@NullMarked
package org.videau.app.web;

import org.jspecify.annotations.NullMarked;
