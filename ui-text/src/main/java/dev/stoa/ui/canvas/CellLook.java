package dev.stoa.ui.canvas;

import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Tint;
import java.util.OptionalInt;

/** How a cell of the screen is drawn beyond its style: on a board's ground or a grid's fill, in a seat's colour, or marked as legal. */
public record CellLook(Tint ground, Fill fill, OptionalInt seat, boolean underlined) {
    public static final CellLook BARE = on(Fill.NONE);

    public CellLook(Tint ground, OptionalInt seat, boolean underlined) {
        this(ground, Fill.NONE, seat, underlined);
    }

    public static CellLook on(Fill fill) {
        return new CellLook(Tint.NONE, fill, OptionalInt.empty(), false);
    }

    public CellLook withUnderline() {
        return new CellLook(ground, fill, seat, true);
    }
}
