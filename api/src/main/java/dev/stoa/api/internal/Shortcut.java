package dev.stoa.api.internal;

/** The keys that a view may ask for. All others belong to the front end. */
public final class Shortcut {
    private Shortcut() {}

    public static char check(char key) {
        if ((key < 'a' || key > 'z') && (key < '0' || key > '9')) {
            throw new IllegalArgumentException("A shortcut must be from a to z or from 0 to 9, not '" + key + "'.");
        }
        return key;
    }
}
