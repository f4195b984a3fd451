package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.view.Style;

/** The colour of each meaning. The background is always the terminal's own. */
final class Colours {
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
        };
    }

    /** The figures are places in the usual table of 256 colours. */
    private static TextColor pick(Appearance.Palette palette, int dark, int light, int colourBlind) {
        return new TextColor.Indexed(
                palette == Appearance.Palette.DARK ? dark : palette == Appearance.Palette.LIGHT ? light : colourBlind);
    }
}
