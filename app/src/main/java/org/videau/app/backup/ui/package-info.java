/** Downloading and restoring backups. */
@NullMarked
package org.videau.app.backup.ui;

import org.jspecify.annotations.NullMarked;
