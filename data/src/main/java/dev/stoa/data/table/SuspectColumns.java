package dev.stoa.data.table;

import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notices a column that may mean something else than the mode takes it for, so that its other rows are wrong too. */
final class SuspectColumns {
    /** One refused row in so many is more than a slip of the finger. */
    private static final int SUSPICIOUS = 4;

    private final Map<String, List<String>> refusedCells = new LinkedHashMap<>();

    void refused(RuntimeException reason) {
        if (reason instanceof CellException cell) {
            refusedCells
                    .computeIfAbsent(cell.column(), unused -> new ArrayList<>())
                    .add(cell.cell());
        }
    }

    /** A refused 0 is enough by itself: the column may be a flag, or count from 0. */
    List<String> notes(int rows) {
        return refusedCells.entrySet().stream()
                .filter(column ->
                        column.getValue().contains("0") || column.getValue().size() * SUSPICIOUS >= rows)
                .map(
                        column -> "the column " + column.getKey() + " holds "
                                + Problem.quote(column.getValue().get(0))
                                + ", which does not fit, so the whole column may mean something else, such as a flag or another unit; check the rows that were taken")
                .toList();
    }
}
