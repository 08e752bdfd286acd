package org.videau.rules;

/** A refusal under one of the numbered rules. */
public final class RuleException extends RefusedException {
    private final Rule rule;

    public RuleException(Rule rule, String key, Object... arguments) {
        super(key, arguments);
        this.rule = rule;
    }

    public Rule rule() {
        return rule;
    }

    @Override
    public String getMessage() {
        return rule + ": " + reason();
    }
}
