package dev.stoa.ui.canvas;

import dev.stoa.api.view.Tint;
import java.util.OptionalInt;

/** How a cell of the screen is drawn beyond its style: on a board's ground, in a seat's colour, or marked as legal. */
public record CellLook(Tint ground, OptionalInt seat, boolean underlined) {
    public static final CellLook BARE = new CellLook(Tint.NONE, OptionalInt.empty(), false);
    public static final CellLook UNDERLINED = new CellLook(Tint.NONE, OptionalInt.empty(), true);
}
