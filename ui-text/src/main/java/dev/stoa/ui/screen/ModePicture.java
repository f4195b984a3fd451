package dev.stoa.ui.screen;

import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Picture;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.List;

/** The picture beside a menu: a mode's own, or else Stoa's porch. */
final class ModePicture {
    static final Picture PORCH = new Picture(List.of(
            Text.of("         ▄▄▄▄███████▄▄▄▄", Style.SAND),
            Text.of("  ▄▄▄███████████████████████▄▄▄", Style.SAND),
            Text.of("▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀", Style.EARTH),
            Text.of("  ██   ██   ██     ██   ██   ██", Style.SAND),
            Text.of("  ██   ██   ██     ██   ██   ██", Style.SAND),
            Text.of("  ██   ██   ██     ██   ██   ██", Style.SAND),
            Text.of("  ██   ██   ██     ██   ██   ██", Style.SAND),
            Text.of("▄███████████████████████████████▄", Style.EARTH),
            Text.EMPTY,
            Text.of("             S T O A", Style.STRONG),
            Text.of("Turn-based games for the terminal", Style.MUTED)));

    private ModePicture() {}

    static Picture of(ModeInfo mode) {
        return mode.picture().orElse(PORCH);
    }
}
