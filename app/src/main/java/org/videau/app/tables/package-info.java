/** The tables of the room, and calling matches to them. */
@NullMarked
package org.videau.app.tables;

import org.jspecify.annotations.NullMarked;
