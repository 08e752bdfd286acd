package org.videau.app.player;

import org.videau.app.access.Typed;

/** How to reach a player. Only organisers ever see it. */
public record Contact(String email, String phone) {
    public static final Contact NONE = new Contact("", "");

    public Contact {
        email = Typed.optional(email, "field.email");
        phone = Typed.optional(phone, "field.phone");
    }
}
