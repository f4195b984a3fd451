package dev.stoa.ui.canvas;

import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** How a cell of the screen is drawn beyond its style: on a board's ground or a grid's fill, in a seat's colour, or marked as legal. */
public record CellLook(Tint ground, Fill fill, OptionalInt seat, boolean underlined) {
    /** One for each fill, so that most cells compare by identity. */
    private static final Map<Fill.Kind, Map<Style, CellLook>> FILLED = new EnumMap<>(Fill.Kind.class);

    static {
        for (Fill.Kind kind : Fill.Kind.values()) {
            Map<Style, CellLook> looks = new EnumMap<>(Style.class);
            for (Style colour : Style.values()) {
                looks.put(colour, new CellLook(Tint.NONE, new Fill(kind, colour), OptionalInt.empty(), false));
            }
            FILLED.put(kind, looks);
        }
    }

    public static final CellLook BARE = on(Fill.NONE);

    public CellLook(Tint ground, OptionalInt seat, boolean underlined) {
        this(ground, Fill.NONE, seat, underlined);
    }

    public static CellLook on(Fill fill) {
        return Objects.requireNonNull(
                Objects.requireNonNull(FILLED.get(fill.kind())).get(fill.colour()));
    }

    public CellLook withUnderline() {
        return new CellLook(ground, fill, seat, true);
    }
}
