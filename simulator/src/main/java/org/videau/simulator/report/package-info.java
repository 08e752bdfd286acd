/** What a simulation found, and its forms: text, HTML, CSV and JSON. */
@NullMarked
package org.videau.simulator.report;

import org.jspecify.annotations.NullMarked;
