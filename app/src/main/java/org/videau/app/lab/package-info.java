/** The simulator in the application: fairness runs, advice on formats, and each player's chances. */
@NullMarked
package org.videau.app.lab;

import org.jspecify.annotations.NullMarked;
