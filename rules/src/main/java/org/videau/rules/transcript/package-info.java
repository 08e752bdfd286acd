/** Reading, refereeing and writing match records. The left player of a record is White. */
@NullMarked
package org.videau.rules.transcript;

import org.jspecify.annotations.NullMarked;
