package org.videau.app.platform.network;

import org.videau.app.platform.store.Change;

/** The address is in QR codes on many screens. */
record NetworkChanged() implements Change {
    @Override
    public boolean showsEverywhere() {
        return true;
    }
}
