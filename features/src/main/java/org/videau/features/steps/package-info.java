/** The Gherkin steps, each in French and English. The classes are public only because Cucumber requires it: the steps' wording is the interface. */
@NullMarked
package org.videau.features.steps;

import org.jspecify.annotations.NullMarked;
