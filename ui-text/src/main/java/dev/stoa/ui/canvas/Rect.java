package dev.stoa.ui.canvas;

/** A rectangle of cells. It may lie partly off the canvas, as a scrolled page does. */
public record Rect(int x, int y, int width, int height) {
    public Rect {
        width = Math.max(0, width);
        height = Math.max(0, height);
    }

    /** The first column past it. */
    public int right() {
        return x + width;
    }

    /** The first row past it. */
    public int bottom() {
        return y + height;
    }

    public Rect inset(int columns, int rows) {
        return new Rect(x + columns, y + rows, width - 2 * columns, height - 2 * rows);
    }

    /** A band of its rows. */
    public Rect rows(int offset, int count) {
        return new Rect(x, y + offset, width, Math.min(count, height - offset));
    }

    /** A band of its columns. */
    public Rect columns(int offset, int count) {
        return new Rect(x + offset, y, Math.min(count, width - offset), height);
    }

    /** What is left under its first rows. */
    public Rect below(int rows) {
        return rows(rows, height);
    }

    Rect overlap(Rect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Rect(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
    }

    boolean contains(int column, int row) {
        return column >= x && column < right() && row >= y && row < bottom();
    }
}
