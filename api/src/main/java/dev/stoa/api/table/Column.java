package dev.stoa.api.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A column of a text table. Headers match whatever their letter case, spaces, hyphens and underscores. Immutable. */
public final class Column {
    /** What a column holds. */
    public enum Kind {
        /** A whole number. */
        NUMBER,
        /** A name, in which underscores stand for spaces. */
        TEXT,
        /** Words. As the last column of a table that is split by blanks, it takes the rest of the row. */
        WORDS
    }

    private final Kind kind;
    private final List<String> headers;
    private final Optional<String> fallback;
    private final boolean positional;

    private Column(Kind kind, List<String> headers, Optional<String> fallback, boolean positional) {
        this.kind = kind;
        this.headers = headers;
        this.fallback = fallback;
        this.positional = positional;
    }

    /**
     * Declares a column.
     *
     * @param kind what it holds
     * @param name its usual header, and the name by which a {@link Row} gives it
     * @param otherHeaders other headers that mean the same
     * @return the column
     */
    public static Column of(Kind kind, String name, String... otherHeaders) {
        return new Column(
                kind, Stream.concat(Stream.of(name), Stream.of(otherHeaders)).toList(), Optional.empty(), true);
    }

    /**
     * Lets a table with a header lack this column. The import reports where it used the default.
     *
     * @param value the default, as a table would write it
     * @return the changed column
     */
    public Column orElse(String value) {
        return new Column(kind, headers, Optional.of(value), positional);
    }

    /**
     * Says that a table without a header never has this column, and that one with a header may lack it.
     *
     * @param value the default, as a table would write it
     * @return the changed column
     */
    public Column onlyUnderHeader(String value) {
        return new Column(kind, headers, Optional.of(value), false);
    }

    /** {@return the name by which a {@link Row} gives it} */
    public String name() {
        return headers.get(0);
    }

    /** {@return what it holds} */
    public Kind kind() {
        return kind;
    }

    /** {@return every header that names it} */
    public List<String> headers() {
        return headers;
    }

    /** {@return its default, if a table may lack it} */
    public Optional<String> fallback() {
        return fallback;
    }

    /** {@return whether a table without a header has it} */
    public boolean positional() {
        return positional;
    }
}
