/** How phones find this machine. */
@NullMarked
package org.videau.app.platform.network;

import org.jspecify.annotations.NullMarked;
