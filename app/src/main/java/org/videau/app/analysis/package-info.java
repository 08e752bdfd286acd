/** What the engine says of a match or a position, the time that it may take, and who may see an error rate. */
@NullMarked
package org.videau.app.analysis;

import org.jspecify.annotations.NullMarked;
