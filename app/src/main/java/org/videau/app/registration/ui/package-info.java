/** The terms of registration, the waiting list, and what is asked before a draw. */
@NullMarked
package org.videau.app.registration.ui;

import org.jspecify.annotations.NullMarked;
