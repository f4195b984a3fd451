package dev.stoa.data.table;

import java.util.List;

/**
 * A line of a table with something on it.
 *
 * @param text the line with its cells separated as they were written
 * @param cells its cells, without blanks around them
 */
record TableLine(int number, String text, List<String> cells) {
    /** Returns whether it is an empty row, a rule of dashes or the like. */
    boolean empty() {
        return text.codePoints().noneMatch(Character::isLetterOrDigit);
    }

    boolean comment() {
        return text.startsWith("#") || text.startsWith("//");
    }
}
