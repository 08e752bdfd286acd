package org.videau.app.player;

import org.videau.app.problem.TextLimits;

/** How to reach a player. Only organisers ever see it. */
public record Contact(String email, String phone) {
    public static final Contact NONE = new Contact("", "");

    public Contact {
        email = TextLimits.optional(email, "field.email");
        phone = TextLimits.optional(phone, "field.phone");
    }
}
