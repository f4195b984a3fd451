package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import java.util.List;
import java.util.OptionalInt;

/** The colour of each meaning. The background is the terminal's own, except on a board. */
final class Colours {
    /** Black, white, yellow, pink, cyan and lilac. Further seats repeat the last four. */
    private static final List<Integer> SEATS = List.of(16, 231, 226, 218, 123, 183);

    private static final int REPEATED_SEATS = 4;

    private Colours() {}

    static TextColor of(Style style, Appearance.Palette palette) {

        return switch (style) {
            case PLAIN, STRONG -> TextColor.ANSI.DEFAULT;
            case MUTED -> pick(palette, 245, 242, 244);
            case GAIN -> pick(palette, 77, 28, 33);
            case DANGER -> pick(palette, 203, 160, 166);
            case WARNING -> pick(palette, 221, 130, 136);
            case INFO -> pick(palette, 80, 25, 67);
            case SPECIAL -> pick(palette, 177, 91, 169);
            case SAND -> pick(palette, 187, 101, 144);
            case EARTH -> pick(palette, 137, 94, 95);
            case WATER -> pick(palette, 74, 31, 73);
            case FOLIAGE -> pick(palette, 108, 64, 66);
        };
    }

    /** Every ground is of middle brightness, so that both black and white stand out on it, whatever lies around the board. */
    static TextColor ofGround(Tint tint, Appearance.Palette palette) {
        return switch (tint) {
            case GROUND -> pick(palette, 29, 29, 31);
            case SHADED -> pick(palette, 65, 65, 67);
            case LAST_MOVE -> pick(palette, 130, 130, 130);
            case NONE -> TextColor.ANSI.DEFAULT;
        };
    }

    static TextColor onGround(Style style, OptionalInt seat) {
        if (seat.isPresent()) {
            int first = SEATS.size() - REPEATED_SEATS;
            int index = seat.getAsInt();
            return new TextColor.Indexed(SEATS.get(index < first ? index : first + (index - first) % REPEATED_SEATS));
        }
        return new TextColor.Indexed(
                switch (style) {
                    case PLAIN, STRONG -> 231;
                    case MUTED -> 251;
                    case GAIN, FOLIAGE -> 157;
                    case DANGER -> 224;
                    case WARNING, SAND -> 228;
                    case EARTH -> 223;
                    case INFO, WATER -> 159;
                    case SPECIAL -> 225;
                });
    }

    /** The figures are places in the usual table of 256 colours. */
    private static TextColor pick(Appearance.Palette palette, int dark, int light, int colourBlind) {
        return new TextColor.Indexed(
                palette == Appearance.Palette.DARK ? dark : palette == Appearance.Palette.LIGHT ? light : colourBlind);
    }
}
