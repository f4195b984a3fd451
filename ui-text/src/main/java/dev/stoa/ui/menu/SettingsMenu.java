package dev.stoa.ui.menu;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.TerminalEnvironment;
import java.util.List;
import java.util.function.IntFunction;

/** The colours, the characters, the mouse and animations. A change shows at once, and is stored. */
final class SettingsMenu implements MenuModel {
    private static final List<Appearance.Palette> PALETTES = List.of(Appearance.Palette.values());

    private final PlayerHost host;
    private final TerminalEnvironment environment;
    private Appearance chosen;

    SettingsMenu(PlayerHost host, TerminalEnvironment environment) {
        this.host = host;
        this.environment = environment;
        this.chosen = host.appearance();
    }

    @Override
    public String title() {
        return "Settings";
    }

    @Override
    public boolean isListOfSwitches() {
        return true;
    }

    @Override
    public List<MenuEntry> entries() {
        Appearance.Palette palette = environment.palette(chosen);
        return List.of(
                setting(
                        "Colours",
                        PALETTES.stream().map(SettingsMenu::nameOf).toList(),
                        PALETTES.indexOf(palette),
                        "Colours in full screen: " + nameOf(chosen.palette()),
                        "",
                        index -> chosen.withPalette(PALETTES.get(index))),
                setting(
                        "Characters",
                        List.of("Unicode", "ASCII only"),
                        chosen.asciiOnly() ? 1 : 0,
                        "ASCII only: " + (chosen.asciiOnly() ? "yes" : "no"),
                        "ASCII only is now " + onOrOff(chosen.asciiOnly()) + ".",
                        index -> chosen.withAsciiOnly(index == 1)),
                setting(
                        "Mouse",
                        List.of("off: it selects text", "on: it chooses and scrolls"),
                        chosen.mouse() ? 1 : 0,
                        "Mouse in full screen: " + onOrOff(chosen.mouse()),
                        "The mouse is now " + onOrOff(chosen.mouse()) + ".",
                        index -> chosen.withMouse(index == 1)),
                setting(
                        "Animations",
                        List.of("off: all at once", "on: one move at a time"),
                        chosen.animations() ? 1 : 0,
                        "Animations in full screen: " + onOrOff(chosen.animations()),
                        "Animations are now " + onOrOff(chosen.animations()) + ".",
                        index -> chosen.withAnimations(index == 1)));
    }

    private MenuEntry setting(
            String label,
            List<String> values,
            int current,
            String line,
            String confirmation,
            IntFunction<Appearance> withValue) {
        return new MenuEntry.Setting(label, values, current, line, confirmation, sample(), (presenter, index) -> {
            chosen = withValue.apply(index);
            presenter.applyAppearance(chosen);
            host.setAppearance(chosen);
        });
    }

    private static String onOrOff(boolean on) {
        return on ? "on" : "off";
    }

    private MenuEntry.Detail sample() {
        return new MenuEntry.Detail(
                "Sample",
                Text.of("plain  ")
                        .then("strong  ", Style.STRONG)
                        .then("muted  ", Style.MUTED)
                        .then("gain  ", Style.GAIN)
                        .then("danger  ", Style.DANGER)
                        .then("warning  ", Style.WARNING)
                        .then("info  ", Style.INFO)
                        .then("special\n", Style.SPECIAL)
                        .then("███████", Style.GAIN)
                        .then("░░░", Style.MUTED)
                        .then("  ← ↑ ↓ →  Στοά\n")
                        .then(overrides(), Style.WARNING));
    }

    /** Says which settings the environment overrides. */
    private String overrides() {
        String colour = environment.asksForNoColour() ? "NO_COLOR is set, so no colours are shown.\n" : "";
        if (environment.asksForAscii()) {
            return colour + "STOA_ASCII is set, so only ASCII is shown.";
        }
        return environment.showsUnicode()
                ? colour
                : colour + "The locale is not UTF-8, so only ASCII is shown; STOA_ASCII=0 overrules that.";
    }

    private static String nameOf(Appearance.Palette palette) {
        return switch (palette) {
            case DARK -> "dark background";
            case LIGHT -> "light background";
            case COLOUR_BLIND -> "colour-blind";
            case NONE -> "no colour";
        };
    }
}
