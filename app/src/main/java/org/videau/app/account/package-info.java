/** Staff accounts and signing in. */
@NullMarked
package org.videau.app.account;

import org.jspecify.annotations.NullMarked;
