package org.videau.app.account;

import org.videau.app.security.Role;

/** A member of staff. */
public record Account(long id, String name, Role role) {}
