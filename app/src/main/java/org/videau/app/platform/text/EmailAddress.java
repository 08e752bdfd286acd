package org.videau.app.platform.text;

import java.util.regex.Pattern;

/** Tells an address that mail can go to from whatever else was typed in its place. */
public final class EmailAddress {
    private static final String WORD = "[\\w!#$%&'*+/=?^`{|}~-]+";
    private static final Pattern ONE = Pattern.compile(WORD + "(\\." + WORD + ")*@[A-Za-z0-9-]+(\\.[A-Za-z0-9-]+)+");

    private EmailAddress() {}

    /** One bare address, so it can name no second recipient and no header. */
    public static boolean isValid(String text) {
        return text.length() <= TextLimits.MAX_LENGTH && ONE.matcher(text).matches();
    }
}
