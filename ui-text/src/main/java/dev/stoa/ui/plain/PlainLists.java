package dev.stoa.ui.plain;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Host;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import dev.stoa.ui.choice.FinishedGames;
import dev.stoa.ui.choice.Shelf;
import dev.stoa.ui.choice.Wording;
import dev.stoa.ui.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lists behind the plain menu: stored games, plugins and settings. */
final class PlainLists {
    private final Host host;
    private final Dialogue dialogue;

    PlainLists(Host host, Dialogue dialogue) {
        this.host = host;
        this.dialogue = dialogue;
    }

    /** Gives the game that the player opens, or nothing. */
    Optional<Session> browse(Shelf shelf) {
        while (true) {
            List<StoredGame> games = shelf.list(host);
            List<String> entries =
                    new ArrayList<>(games.stream().map(PlainLists::describe).toList());
            if (games.stream().anyMatch(StoredGame::finished)) {
                entries.add(FinishedGames.LABEL);
            }
            OptionalInt chosen = pick(shelf.title(), entries, shelf.whenEmpty());
            if (chosen.isEmpty()) {
                return Optional.empty();
            }
            if (chosen.getAsInt() == games.size()) {
                FinishedGames finished = FinishedGames.of(host);
                if (dialogue.confirm(finished.question())) {
                    finished.delete(host);
                }
                continue;
            }
            StoredGame game = games.get(chosen.getAsInt());
            dialogue.heading(describe(game));
            int deed = dialogue.choose(List.of(shelf.verb(), "Delete"), "Back").orElse(-1);
            if (deed == 0) {
                return Optional.of(shelf.open(host, game));
            }
            if (deed == 1 && dialogue.confirm(shelf.deleteQuestion(game))) {
                shelf.delete(host, game);
            }
        }
    }

    void plugins() {
        while (true) {
            List<PluginInfo> plugins = host.plugins();
            OptionalInt chosen = pick(
                    Wording.pluginsIn(host.pluginsFolder()) + ". Choose one to switch it on or off.",
                    plugins.stream().map(PlainLists::describe).toList(),
                    Wording.noPlugins(host.pluginsFolder()));
            if (chosen.isEmpty()) {
                return;
            }
            PluginInfo plugin = plugins.get(chosen.getAsInt());
            host.switchPlugin(plugin.name(), !plugin.enabled());
        }
    }

    void settings() {
        Appearance now = host.appearance();
        List<Appearance.Palette> palettes = List.of(Appearance.Palette.values());
        dialogue.heading("Settings");
        int chosen = dialogue.choose(
                        List.of(
                                "Colours in full screen: " + Wording.palette(now.palette()),
                                "ASCII only: " + (now.asciiOnly() ? "yes" : "no")),
                        "Back")
                .orElse(-1);
        if (chosen == 0) {
            dialogue.choose(palettes.stream().map(Wording::palette).toList(), "Back")
                    .ifPresent(index -> host.setAppearance(new Appearance(palettes.get(index), now.asciiOnly())));
        } else if (chosen == 1) {
            host.setAppearance(new Appearance(now.palette(), !now.asciiOnly()));
            dialogue.say("ASCII only is now " + (now.asciiOnly() ? "off." : "on."));
        }
    }

    private OptionalInt pick(String title, List<String> entries, String whenEmpty) {
        if (entries.isEmpty()) {
            dialogue.say(whenEmpty);
            return OptionalInt.empty();
        }
        dialogue.heading(title);
        return dialogue.choose(entries, "Back");
    }

    private static String describe(StoredGame game) {
        return Stream.of(
                        game.name(),
                        game.modeId(),
                        game.summary(),
                        game.finished() ? "finished" : "",
                        Figures.date(game.time()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String describe(PluginInfo plugin) {
        return plugin.name() + ", " + Wording.state(plugin) + ": "
                + plugin.problem().orElse(plugin.offers());
    }
}
