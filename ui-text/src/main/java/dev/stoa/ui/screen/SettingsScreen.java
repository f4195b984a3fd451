package dev.stoa.ui.screen;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Host;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;

/** The colours, the characters, the mouse and animations. A change shows at once, and is kept. */
final class SettingsScreen implements Screen {
    private final ScreenStack screens;
    private final Host host;
    private final ListBox list = new ListBox();
    private Appearance chosen;

    SettingsScreen(ScreenStack screens, Host host) {
        this.screens = screens;
        this.host = host;
        this.chosen = host.appearance();
        list();
    }

    @Override
    public void draw(Canvas canvas) {
        Rect inside =
                Frame.draw(canvas, canvas.area(), "Settings", List.of("↑↓ choose", "←→ change", "Esc back", "? help"));
        Text sample = Text.of("plain  ")
                .then("strong  ", Style.STRONG)
                .then("muted  ", Style.MUTED)
                .then("gain  ", Style.GAIN)
                .then("danger  ", Style.DANGER)
                .then("warning  ", Style.WARNING)
                .then("info  ", Style.INFO)
                .then("special\n", Style.SPECIAL)
                .then("███████", Style.GAIN)
                .then("░░░", Style.MUTED)
                .then("  ← ↑ ↓ →  Στοά\n");
        ListPage.draw(canvas, inside, list, "Sample", sample.then(overruling(), Style.WARNING), 4);
    }

    @Override
    public void press(Key key) {
        if (key.is(Key.Type.LEFT)) {
            change(-1);
        } else if (key.is(Key.Type.RIGHT) || key.is(Key.Type.ENTER) || key.is(' ')) {
            change(1);
        } else {
            ListPage.press(screens, list, key);
        }
    }

    private void change(int direction) {
        List<Appearance.Palette> palettes = List.of(Appearance.Palette.values());
        int next = Math.floorMod(palettes.indexOf(palette()) + direction, palettes.size());
        chosen = switch (list.cursor()) {
            case 0 -> chosen.withPalette(palettes.get(next));
            case 1 -> chosen.withAsciiOnly(!chosen.asciiOnly());
            case 2 -> chosen.withMouse(!chosen.mouse());
            default -> chosen.withAnimations(!chosen.animations());
        };
        list();
        screens.display().use(chosen);
        host.setAppearance(chosen);
    }

    private Appearance.Palette palette() {
        return screens.display().environment().palette(chosen);
    }

    private void list() {
        list.show(List.of(
                ListItem.stepping("Colours", Text.of(SharedText.palette(palette()), Style.INFO)),
                ListItem.stepping("Characters", Text.of(chosen.asciiOnly() ? "ASCII only" : "Unicode", Style.INFO)),
                ListItem.stepping(
                        "Mouse",
                        Text.of(chosen.mouse() ? "on: it chooses and scrolls" : "off: it selects text", Style.INFO)),
                ListItem.stepping(
                        "Animations",
                        Text.of(chosen.animations() ? "on: one move at a time" : "off: all at once", Style.INFO))));
    }

    private String overruling() {
        TerminalEnvironment environment = screens.display().environment();
        String colour = environment.asksForNoColour() ? "NO_COLOR is set, so no colours are shown.\n" : "";
        if (environment.asksForAscii()) {
            return colour + "STOA_ASCII is set, so only ASCII is shown.";
        }
        return environment.showsUnicode()
                ? colour
                : colour + "The locale is not UTF-8, so only ASCII is shown; STOA_ASCII=0 overrules that.";
    }
}
