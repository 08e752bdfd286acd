package org.videau.simulator.cli;

/** Bad usage or an unreadable file: shown as one line, with exit code 2. */
final class BadInputException extends RuntimeException {
    BadInputException(String reason) {
        super(reason);
    }

    static void requireRange(String option, double value, long least, long most) {
        if (!(value >= least && value <= most)) {
            throw new BadInputException(option + " must be from " + least + " to " + most + ".");
        }
    }
}
