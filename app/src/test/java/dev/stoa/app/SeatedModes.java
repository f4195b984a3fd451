package dev.stoa.app;

import dev.stoa.app.platform.plugin.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Jars of modes with seats, each compiled once: a race with chance, undo and a profile, and the examples with secrets. */
public final class SeatedModes {
    private static final Map<String, Jars> COMPILED = new ConcurrentHashMap<>();

    private SeatedModes() {}

    public static Cli withRace(Path home) throws IOException {
        return install(home, "Race", List.of(Path.of("src/test/resources/modes/Race.java.txt")));
    }

    /** The race, with one sound bot and three beginners' mistakes. */
    public static Cli withCarelessBots(Path home) throws IOException {
        Jars.extension(home, "careless", "race", """
        public Module module() {
            return binder -> {
                var bots = Bots.binder(binder);
                bots.addBinding("runner").toInstance((game, dice) -> "run");
                bots.addBinding("throws").toInstance((game, dice) -> { throw new IllegalStateException("No idea."); });
                bots.addBinding("loops").toInstance((game, dice) -> { while (true) Thread.onSpinWait(); });
                bots.addBinding("meddles").toInstance((game, dice) -> { game.apply("run", Log.silent()); return "run"; });
            };
        }
        """).at(home.resolve("plugins/careless.jar"));
        return withRace(home);
    }

    public static Cli withBulls(Path home) throws IOException {
        return withExample(home, "bulls", "BullsMode");
    }

    public static Cli withHearts(Path home) throws IOException {
        return withExample(home, "hearts", "HeartsMode");
    }

    private static Cli withExample(Path home, String name, String modeClass) throws IOException {
        try (Stream<Path> sources = Files.list(Path.of("../examples", name, "src/main/java/example", name))) {
            return install(home, "example." + name + "." + modeClass, sources.toList());
        }
    }

    private static Cli install(Path home, String modeClass, List<Path> sources) throws IOException {
        if (!COMPILED.containsKey(modeClass)) {
            Path root = Files.createTempDirectory(home, "source");
            Path folder = Files.createDirectories(
                    root.resolve(modeClass.replace('.', '/')).getParent());
            for (Path source : sources) {
                Files.copy(
                        source, folder.resolve(source.getFileName().toString().replace(".txt", "")));
            }
            COMPILED.put(
                    modeClass, Jars.compiled(root).with("META-INF/services/dev.stoa.api.mode.GameMode", modeClass));
        }
        COMPILED.get(modeClass).at(home.resolve("plugins/" + modeClass + ".jar"));
        return new Cli(home);
    }
}
