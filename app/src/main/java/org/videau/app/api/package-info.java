/** The HTTP API. It calls the same services as the screens. */
@NullMarked
package org.videau.app.api;

import org.jspecify.annotations.NullMarked;
