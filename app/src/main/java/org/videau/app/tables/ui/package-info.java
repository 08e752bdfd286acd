/** Who plays where: the list, the tables and the wall. */
@NullMarked
package org.videau.app.tables.ui;

import org.jspecify.annotations.NullMarked;
