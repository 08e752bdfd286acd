/** What players do from their phones: personal links, signing up and reporting. */
@NullMarked
package org.videau.app.selfservice;

import org.jspecify.annotations.NullMarked;
