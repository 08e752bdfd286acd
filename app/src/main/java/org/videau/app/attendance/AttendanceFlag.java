package org.videau.app.attendance;

/** What the desk notes about an entry. */
public enum AttendanceFlag {
    CHECKED_IN,
    PAID,
    /** Not called to a table until back. */
    STEPPED_OUT
}
