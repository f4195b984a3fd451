package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.TextColor.ANSI;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.view.Fill;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Tint;
import java.util.List;
import java.util.OptionalInt;

/** The eight colours that every colour terminal has. */
record BasicColours(Appearance.Palette palette) implements Colours {
    /** None of them is the colour of a ground, except that red marks a cell in danger. */
    private static final List<ANSI> SEATS = List.of(ANSI.BLACK, ANSI.WHITE, ANSI.BLUE, ANSI.MAGENTA, ANSI.RED);

    /** Blue is hard to read on a dark background, and cyan and yellow on a light one. */
    @Override
    public TextColor of(Style style) {
        return switch (style) {
            case PLAIN, STRONG, MUTED -> ANSI.DEFAULT;
            case GAIN, FOLIAGE -> pick(ANSI.GREEN, ANSI.GREEN, ANSI.CYAN);
            case DANGER -> pick(ANSI.RED, ANSI.RED, ANSI.YELLOW);
            case WARNING -> pick(ANSI.YELLOW, ANSI.MAGENTA, ANSI.MAGENTA);
            case SAND, EARTH -> pick(ANSI.YELLOW, ANSI.DEFAULT, ANSI.DEFAULT);
            case INFO, WATER -> pick(ANSI.CYAN, ANSI.BLUE, ANSI.CYAN);
            case SPECIAL -> ANSI.MAGENTA;
        };
    }

    @Override
    public TextColor ofGround(Tint tint) {
        return switch (tint) {
            case GROUND -> ANSI.CYAN;
            case SHADED -> ANSI.GREEN;
            case DANGER -> ANSI.RED;
            case LAST_MOVE -> ANSI.YELLOW;
            case NONE -> ANSI.DEFAULT;
        };
    }

    /** As backgrounds, the eight colours are too bright to read a map on. */
    @Override
    public TextColor ofFill(Fill fill) {
        return ANSI.DEFAULT;
    }

    @Override
    public TextColor onFill(Fill fill, Style style) {
        return of(style);
    }

    @Override
    public TextColor ofSign(Style style, OptionalInt seat) {
        if (seat.isPresent()) {
            return Colours.forSeat(SEATS, seat.getAsInt());
        }
        return switch (style) {
            case PLAIN, STRONG, GAIN, FOLIAGE, WARNING, SAND -> ANSI.WHITE;
            case MUTED, EARTH -> ANSI.BLACK;
            case DANGER -> ANSI.RED;
            case INFO, WATER -> ANSI.BLUE;
            case SPECIAL -> ANSI.MAGENTA;
        };
    }

    private TextColor pick(ANSI dark, ANSI light, ANSI colourBlind) {
        return palette == Appearance.Palette.DARK ? dark : palette == Appearance.Palette.LIGHT ? light : colourBlind;
    }
}
