/** The bulk simulation on an Apache Spark cluster. */
@NullMarked
package org.videau.spark;

import org.jspecify.annotations.NullMarked;
