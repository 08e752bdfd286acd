/** Backups: one zip file that any later version restores, on either database. */
@NullMarked
package org.videau.app.backup;

import org.jspecify.annotations.NullMarked;
