package dev.stoa.data.text;

/** A place in a file. Lines and columns count from 1; a 0 says that the whole file, or the whole line, is meant. */
public record SourceLocation(String file, int line, int column) implements Comparable<SourceLocation> {
    public static SourceLocation of(String file) {
        return new SourceLocation(file, 0, 0);
    }

    @Override
    public int compareTo(SourceLocation other) {
        int byFile = file.compareTo(other.file);
        int byLine = byFile != 0 ? byFile : Integer.compare(line, other.line);
        return byLine != 0 ? byLine : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
    }
}
