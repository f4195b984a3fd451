package dev.stoa.rpg.formation;

import java.util.Locale;

/** One of the two rows of a side. Packs and saves write the constants' names. */
public enum FieldRow {
    FRONT,
    BACK;

    FieldRow other() {
        return this == FRONT ? BACK : FRONT;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
