package org.videau.app.platform.network;

/** The room's Wi-Fi. Its password is empty if it has none. */
public record Wifi(String name, String password) {
    /** What a phone's camera offers to join. */
    public String code() {
        return "WIFI:T:" + (password.isEmpty() ? "nopass" : "WPA") + ";S:" + escaped(name) + ";P:" + escaped(password)
                + ";;";
    }

    private static String escaped(String text) {
        return text.replaceAll("[\\\\;,:\"]", "\\\\$0");
    }
}
