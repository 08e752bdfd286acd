/** The desk, players' phones, the wall screen and paper. */
@NullMarked
package org.videau.app.room.ui;

import org.jspecify.annotations.NullMarked;
