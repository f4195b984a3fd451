package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.content.Content;
import dev.stoa.api.contract.ClassPathPlugins;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.data.base.BasePacks;
import dev.stoa.data.pack.LoadResult;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The role-playing game as it ships: its engine from the class path, with its base pack and any others. */
final class Shipped {
    static final GameMode MODE = ClassPathPlugins.mode("rpg");

    private Shipped() {}

    static LoadedContent load(Path... packs) {
        List<Pack> base = new BasePacks()
                .packs().stream()
                        .map(Pack::of)
                        .filter(pack -> pack.manifest().orElseThrow().id().startsWith("rpg-"))
                        .toList();
        LoadResult result =
                PackLoader.load(MODE, base, Stream.of(packs).map(Pack::at).toList());
        assertThat(result.skipped().values()).isEmpty();
        return result.content().orElseThrow();
    }

    /** Takes option names and values in turn. */
    static WiredMode wire(Content content, String... settings) {
        Map<String, String> options = new LinkedHashMap<>();
        for (int i = 0; i < settings.length; i += 2) {
            options.put(settings[i], settings[i + 1]);
        }
        return WiredMode.of(MODE, content, options);
    }

    /** Lets a bot play until the game ends, a condition holds, or a simulation would cut it short. */
    static Game play(WiredMode mode, String bot, Game game, Predicate<Game> enough) {
        Bot player = mode.bots().named(bot).orElseThrow();
        Dice dice = Dice.seeded(0);
        for (int turn = 0; turn < 10_000 && game.outcome().isEmpty() && !enough.test(game); turn++) {
            game.apply(player.choose(game, dice), Log.silent());
        }
        return game;
    }

    static Game play(WiredMode mode, String bot, long seed) {
        return play(mode, bot, mode.start(seed), game -> false);
    }

    static boolean won(Game game) {
        return game.outcome()
                .filter(outcome -> outcome.result().equals("victory"))
                .isPresent();
    }

    static long metric(Game game, String name) {
        return Metrics.of(game).get(name);
    }
}
