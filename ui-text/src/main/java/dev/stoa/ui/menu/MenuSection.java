package dev.stoa.ui.menu;

import dev.stoa.api.internal.match.Lobby;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.view.Text;
import dev.stoa.ui.TerminalEnvironment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * An entry of the main menu that opens another menu.
 *
 * @param note what the entry shows beside its title
 * @param addedLater whether plain mode lists it last, so that the older entries keep their numbers
 */
public record MenuSection(
        char key, String title, Text note, String summary, boolean addedLater, Supplier<MenuModel> menu) {
    private MenuSection(char key, String title, String summary, boolean addedLater, Supplier<MenuModel> menu) {
        this(key, title, Text.EMPTY, summary, addedLater, menu);
    }

    /** The sections for a host that has these modes. No file is read until one is opened. */
    public static List<MenuSection> all(PlayerHost host, List<ModeInfo> modes, TerminalEnvironment environment) {
        List<MenuSection> sections = new ArrayList<>();
        Optional<Lobby> lobby = host.lobby();
        if (lobby.isPresent()) {
            sections.add(new MenuSection(
                    'm',
                    LobbyMenu.TITLE,
                    LobbyMenu.news(lobby.get()),
                    "Play together: start a match, join one, or watch.",
                    false,
                    () -> new LobbyMenu(host, lobby.get())));
        }
        sections.add(new MenuSection(
                's',
                "Saves",
                "Go on with any saved game, or delete one.",
                false,
                () -> new StoredGamesMenu(host, StoredGameKind.SAVES, environment)));
        sections.add(new MenuSection(
                'r',
                "Recordings",
                "Watch a game again, with pause, step and speed.",
                false,
                () -> new StoredGamesMenu(host, StoredGameKind.RECORDINGS, environment)));
        if (modes.stream().anyMatch(mode -> mode.has(Feature.SCORES))) {
            sections.add(new MenuSection(
                    'b',
                    ScoresMenu.TITLE,
                    (lobby.isPresent() ? "Everybody's" : "Your") + " best games, each with its seed and its recording.",
                    true,
                    () -> new ScoresMenu(host, environment, false)));
            if (lobby.isPresent()) {
                sections.add(new MenuSection(
                        'd',
                        ScoresMenu.DAILY_TITLE,
                        "The best games with each day's seed. To play today's, choose the seed 'daily'.",
                        true,
                        () -> new ScoresMenu(host, environment, true)));
            }
        }
        if (lobby.isEmpty()) {
            sections.add(new MenuSection(
                    'p',
                    "Plugins",
                    "The packs, modes and extensions that you added. Switch each on or off.",
                    false,
                    () -> new PluginsMenu(host)));
        }
        sections.add(new MenuSection(
                'o',
                "Settings",
                "Colours for dark and light backgrounds and for colour-blind players, ASCII only, the mouse and animations.",
                false,
                () -> new SettingsMenu(host, environment)));
        return sections;
    }
}
