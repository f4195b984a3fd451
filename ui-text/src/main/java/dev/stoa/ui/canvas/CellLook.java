package dev.stoa.ui.canvas;

import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** How a cell of the screen is drawn beyond its style: on a board's ground or a grid's fill, in a seat's colour, or marked as legal. */
public record CellLook(Tint ground, Fill fill, OptionalInt seat, boolean underlined) {
    /** One for each fill, so that most cells compare by identity. */
    private static final List<List<CellLook>> FILLED = Stream.of(Fill.Kind.values())
            .map(kind -> Stream.of(Style.values())
                    .map(colour -> new CellLook(Tint.NONE, new Fill(kind, colour), OptionalInt.empty(), false))
                    .toList())
            .toList();

    public static final CellLook BARE = on(Fill.NONE);

    public CellLook(Tint ground, OptionalInt seat, boolean underlined) {
        this(ground, Fill.NONE, seat, underlined);
    }

    public static CellLook on(Fill fill) {
        return FILLED.get(fill.kind().ordinal()).get(fill.colour().ordinal());
    }

    public CellLook withUnderline() {
        return new CellLook(ground, fill, seat, true);
    }
}
