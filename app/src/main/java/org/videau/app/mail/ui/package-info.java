/** The screens of mail: the account, the outbox, a lost link and stopping. */
@NullMarked
package org.videau.app.mail.ui;

import org.jspecify.annotations.NullMarked;
