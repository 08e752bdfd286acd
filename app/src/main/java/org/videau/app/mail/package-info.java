/** The mails that Videau sends to players, through the club's SMTP account. */
@NullMarked
package org.videau.app.mail;

import org.jspecify.annotations.NullMarked;
