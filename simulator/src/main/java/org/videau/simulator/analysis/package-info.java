/** Luck or skill: what each decision of a recorded match cost, and what each roll was worth. */
@NullMarked
package org.videau.simulator.analysis;

import org.jspecify.annotations.NullMarked;
