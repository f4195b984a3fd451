package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import java.util.List;
import java.util.OptionalInt;

/** Colours from the usual table of 256. */
record IndexedColours(Appearance.Palette palette) implements Colours {
    /** Black, white, yellow, pink, cyan and lilac. */
    private static final List<Integer> SEATS = List.of(16, 231, 226, 218, 123, 183);

    @Override
    public TextColor of(Style style) {

        return switch (style) {
            case PLAIN, STRONG -> TextColor.ANSI.DEFAULT;
            case MUTED -> pick(245, 242, 244);
            case GAIN -> pick(77, 28, 33);
            case DANGER -> pick(203, 160, 166);
            case WARNING -> pick(221, 130, 136);
            case INFO -> pick(80, 25, 67);
            case SPECIAL -> pick(177, 91, 169);
            case SAND -> pick(187, 101, 144);
            case EARTH -> pick(137, 94, 95);
            case WATER -> pick(74, 31, 73);
            case FOLIAGE -> pick(108, 64, 66);
        };
    }

    /** Every ground is of middle brightness, so that both black and white stand out on it, whatever lies around the board. */
    @Override
    public TextColor ofGround(Tint tint) {
        return switch (tint) {
            case GROUND -> pick(29, 29, 31);
            case SHADED -> pick(59, 59, 60);
            case DANGER -> pick(160, 160, 162);
            case LAST_MOVE -> pick(130, 130, 130);
            case NONE -> TextColor.ANSI.DEFAULT;
        };
    }

    /** Ground is a dark shade of its colour, or a pale one on a light screen. A wall's block has the colour itself. */
    @Override
    public TextColor ofFill(Fill fill) {
        if (fill.kind() == Fill.Kind.WALL) {
            return ofWall(fill.colour());
        }
        if (fill.kind() == Fill.Kind.FOG) {
            return pick(235, 253, 235);
        }
        return switch (fill.colour()) {
            case PLAIN, STRONG, MUTED -> pick(238, 255, 238);
            case GAIN -> pick(30, 121, 25);
            case DANGER -> pick(88, 224, 130);
            case WARNING -> pick(136, 221, 136);
            case INFO -> pick(25, 153, 24);
            case SPECIAL -> pick(54, 225, 90);
            case SAND -> pick(94, 230, 58);
            case EARTH -> pick(58, 223, 95);
            case WATER -> pick(24, 195, 23);
            case FOLIAGE -> pick(22, 194, 22);
        };
    }

    private TextColor ofWall(Style colour) {
        return switch (colour) {
            case PLAIN, STRONG, MUTED -> pick(245, 246, 245);
            case SAND -> pick(180, 180, 144);
            case EARTH -> pick(95, 137, 137);
            case WATER -> pick(67, 74, 67);
            default -> of(colour);
        };
    }

    @Override
    public TextColor onFill(Fill fill, Style style) {
        if (fill.kind() == Fill.Kind.WALL) {
            return ofWall(fill.colour());
        }
        if (fill.kind() == Fill.Kind.FOG && style == Style.MUTED) {
            return pick(243, 245, 243);
        }
        if (palette != Appearance.Palette.LIGHT) {
            return ofSign(style, OptionalInt.empty());
        }
        return style == Style.PLAIN || style == Style.STRONG ? new TextColor.Indexed(16) : of(style);
    }

    @Override
    public TextColor ofSign(Style style, OptionalInt seat) {
        if (seat.isPresent()) {
            return new TextColor.Indexed(Colours.forSeat(SEATS, seat.getAsInt()));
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
    private TextColor pick(int dark, int light, int colourBlind) {
        return new TextColor.Indexed(
                palette == Appearance.Palette.DARK ? dark : palette == Appearance.Palette.LIGHT ? light : colourBlind);
    }
}
