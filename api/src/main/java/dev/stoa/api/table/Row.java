package dev.stoa.api.table;

/** A row that fits its table's columns, with defaults in place of what the table lacks. */
public interface Row {
    /** {@return an id for the entry, made of the pack's id and the first column, and unique within the type} */
    String id();

    /**
     * Reads a column of text or words.
     *
     * @param column the column's name
     * @return the cell
     */
    String text(String column);

    /**
     * Reads a column of numbers.
     *
     * @param column the column's name
     * @return the cell
     */
    int number(String column);

    /**
     * Tells the user of something that was filled in or changed. Equal notes of one file are reported once.
     *
     * @param note such as {@code health is 100 for each level}
     */
    void note(String note);
}
