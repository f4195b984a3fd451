package dev.stoa.ui.plain;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.Host;
import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import dev.stoa.ui.controller.FinishedGames;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.StoredGameKind;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lists behind the plain menu: stored games, plugins and settings. */
final class PlainLists {
    private static final int FILES_BETWEEN_REPORTS = 250;

    private final Host host;
    private final LineConsole console;

    PlainLists(Host host, LineConsole console) {
        this.host = host;
        this.console = console;
    }

    /** Gives the game that the player opens, or nothing. */
    Optional<Session> browse(StoredGameKind kind) {
        while (true) {
            List<StoredGame> games = kind.list(host);
            List<String> entries =
                    new ArrayList<>(games.stream().map(PlainLists::describe).toList());
            if (games.stream().anyMatch(StoredGame::finished)) {
                entries.add(FinishedGames.LABEL);
            }
            OptionalInt chosen = pick(kind.title(), entries, kind.whenEmpty());
            if (chosen.isEmpty()) {
                return Optional.empty();
            }
            if (chosen.getAsInt() == games.size()) {
                clearFinished();
                continue;
            }
            StoredGame game = games.get(chosen.getAsInt());
            console.heading(describe(game));
            int action = console.choose(List.of(kind.verb(), "Delete"), "Back").orElse(-1);
            if (action == 0) {
                return Optional.of(kind.open(host, game));
            }
            if (action == 1 && console.confirm(kind.deleteQuestion(game))) {
                kind.delete(host, game);
            }
        }
    }

    private void clearFinished() {
        FinishedGames finished = new FinishedGames(host);
        if (!console.confirm(finished.question())) {
            return;
        }
        while (finished.hasNext()) {
            finished.deleteNext();
            if (finished.done() % FILES_BETWEEN_REPORTS == 0) {
                console.say(NumberText.count(finished.done()) + " of " + NumberText.count(finished.total(), "file")
                        + " done.");
                console.flush();
            }
        }
        console.say(finished.report());
    }

    void plugins() {
        while (true) {
            List<PluginInfo> plugins = host.plugins();
            OptionalInt chosen = pick(
                    SharedText.pluginsIn(host.pluginsFolder()) + ". Choose one to switch it on or off.",
                    plugins.stream().map(PlainLists::describe).toList(),
                    SharedText.noPlugins(host.pluginsFolder()));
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
        console.heading("Settings");
        int chosen = console.choose(
                        List.of(
                                "Colours in full screen: " + SharedText.palette(now.palette()),
                                "ASCII only: " + (now.asciiOnly() ? "yes" : "no"),
                                "Mouse in full screen: " + (now.mouse() ? "on" : "off"),
                                "Animations in full screen: " + (now.animations() ? "on" : "off")),
                        "Back")
                .orElse(-1);
        if (chosen == 0) {
            console.choose(palettes.stream().map(SharedText::palette).toList(), "Back")
                    .ifPresent(index -> host.setAppearance(now.withPalette(palettes.get(index))));
        } else if (chosen == 1) {
            host.setAppearance(now.withAsciiOnly(!now.asciiOnly()));
            console.say("ASCII only is now " + (now.asciiOnly() ? "off." : "on."));
        } else if (chosen == 2) {
            host.setAppearance(now.withMouse(!now.mouse()));
            console.say("The mouse is now " + (now.mouse() ? "off." : "on."));
        } else if (chosen == 3) {
            host.setAppearance(now.withAnimations(!now.animations()));
            console.say("Animations are now " + (now.animations() ? "off." : "on."));
        }
    }

    private OptionalInt pick(String title, List<String> entries, String whenEmpty) {
        if (entries.isEmpty()) {
            console.say(whenEmpty);
            return OptionalInt.empty();
        }
        console.heading(title);
        return console.choose(entries, "Back");
    }

    private static String describe(StoredGame game) {
        return Stream.of(
                        game.name(),
                        game.modeId(),
                        game.summary(),
                        game.finished() ? "finished" : "",
                        NumberText.date(game.time()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String describe(PluginInfo plugin) {
        return plugin.name() + ", " + SharedText.state(plugin) + ": "
                + plugin.problem().orElse(plugin.offers());
    }

    /** Gives the playback of a high score, if the player chooses one. */
    Optional<Session> scores() {
        List<HighScore> scores = host.highScores();
        console.heading("High scores");
        if (scores.isEmpty()) {
            console.say(SharedText.NO_SCORES);
            return Optional.empty();
        }
        List<String> lines = scores.stream()
                .map(score -> "Watch " + score.modeId() + ", place " + score.rank() + ", score "
                        + NumberText.count(score.score()) + ". " + SharedText.terms(score))
                .toList();
        return console.choose(lines, "Back").stream()
                .mapToObj(scores::get)
                .findFirst()
                .map(host::watchScore);
    }
}
