/** The club's front page. */
@NullMarked
package org.videau.app.home.ui;

import org.jspecify.annotations.NullMarked;
