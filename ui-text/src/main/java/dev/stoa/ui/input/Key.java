package dev.stoa.ui.input;

import dev.stoa.api.game.Arrow;
import dev.stoa.api.view.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A key, or what the mouse asks of a screen.
 *
 * @param character what it types; the keypad's arrows type their digits
 * @param item the place in a list that {@code POINT} asks for, or the cell of {@code PICK}, counted row by row
 */
public record Key(Type type, char character, int item) {
    private static final char NOTHING = '\0';
    private static final int CELLS_IN_A_ROW = 1 << 15;

    /** The keys that Stoa tells apart. */
    public enum Type {
        CHARACTER,
        UP,
        DOWN,
        LEFT,
        RIGHT,
        UP_LEFT,
        UP_RIGHT,
        DOWN_LEFT,
        DOWN_RIGHT,
        ENTER,
        ESCAPE,
        BACKSPACE,
        DELETE,
        TAB,
        PAGE_UP,
        PAGE_DOWN,
        HOME,
        END,
        WHEEL_UP,
        WHEEL_DOWN,
        /** Puts the cursor on an item. */
        POINT,
        /** Picks a cell of a board. */
        PICK,
        /** Shows all of a scene that is cut. */
        EXPAND
    }

    public static Key of(Type type) {
        return new Key(type, NOTHING, 0);
    }

    public static Key of(char character) {
        return new Key(Type.CHARACTER, character, 0);
    }

    public static Key pointAt(int item) {
        return new Key(Type.POINT, NOTHING, item);
    }

    public static Key pick(Cell cell) {
        return new Key(Type.PICK, NOTHING, cell.row() * CELLS_IN_A_ROW + cell.column());
    }

    public Cell picked() {
        return new Cell(item % CELLS_IN_A_ROW, item / CELLS_IN_A_ROW);
    }

    /** The key that a hint calls so, such as {@code Esc}, {@code ↑} or {@code q}. */
    public static Optional<Key> named(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "↑" -> of(Type.UP);
                    case "↓" -> of(Type.DOWN);
                    case "←" -> of(Type.LEFT);
                    case "→" -> of(Type.RIGHT);
                    case "Enter" -> of(Type.ENTER);
                    case "Esc" -> of(Type.ESCAPE);
                    case "Backspace" -> of(Type.BACKSPACE);
                    case "Tab" -> of(Type.TAB);
                    case "PgUp" -> of(Type.PAGE_UP);
                    case "PgDn" -> of(Type.PAGE_DOWN);
                    case "End" -> of(Type.END);
                    case "Space" -> of(' ');
                    default -> name.length() == 1 ? of(name.charAt(0)) : null;
                });
    }

    public boolean is(Type wanted) {
        return type == wanted;
    }

    public boolean is(char wanted) {
        return type == Type.CHARACTER && character == wanted;
    }

    /** Whether it is Esc or {@code q}, which leave a screen outside a game. */
    public boolean leaves() {
        return is(Type.ESCAPE) || is('q');
    }

    /** The arrow that it is, or the two of a diagonal, or none. */
    public List<Arrow> arrows() {
        return switch (type) {
            case UP, DOWN, LEFT, RIGHT, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT ->
                Stream.of(type.name().split("_")).map(Arrow::valueOf).toList();
            default -> List.of();
        };
    }

    public boolean types() {
        return character != NOTHING;
    }

    /** Whether it only steps or scrolls, so that it is meant when it comes many times. */
    public boolean moves() {
        return switch (type) {
            case UP, DOWN, LEFT, RIGHT, UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT -> true;
            case PAGE_UP, PAGE_DOWN, WHEEL_UP, WHEEL_DOWN, POINT -> true;
            case CHARACTER, ENTER, ESCAPE, BACKSPACE, DELETE, TAB, HOME, END, PICK, EXPAND -> false;
        };
    }
}
