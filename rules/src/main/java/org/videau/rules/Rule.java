package org.videau.rules;

/** The numbered rules, as stated in {@code docs/rules.md}. The names are also the scenarios' tags. */
public enum Rule {
    R01,
    R02,
    R03,
    R04,
    R05,
    R06,
    R07,
    R08,
    R09,
    R10,
    R11,
    R12,
    R13,
    R14,
    R15,
    R16,
    R17,
    R18,
    R19,
    R20,
    R21,
    R22,
    R23,
    R24,
    R25;

    /** A few words that recall the rule. */
    public Message title() {
        return Message.of("rule." + name());
    }
}
