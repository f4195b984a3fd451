package dev.stoa.data.table;

/** A row is refused for what one of its columns holds. */
final class CellException extends IllegalArgumentException {
    private final String column;
    private final String cell;

    CellException(String column, String cell, String sentence) {
        super(sentence);
        this.column = column;
        this.cell = cell;
    }

    String column() {
        return column;
    }

    String cell() {
        return cell;
    }
}
