package dev.stoa.app.bench;

import dev.stoa.api.game.Game;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.data.store.GamePosition;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The cost of a simulated game, and of what a saved turn adds on the screen's thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-XX:+UseSerialGC", "-XX:-UseFPUForSpilling"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class GamesBenchmark {
    @Param({"zombie size=10", "zombie size=1000", "zombie size=1000000", "rpg scenario=classic", "rpg scenario=campaign"
    })
    public String game = "";

    private WiredMode mode;
    private Lineup bots;
    private long seed;
    private Game started;

    @Setup(Level.Trial)
    public void wire() {
        String[] words = game.split("[ =]");
        Installation builtIns =
                new Installation(new StoaHome(Path.of("target", "no-home")), List.of(), System.err::println);
        GameMode chosen = builtIns.mode(words[0]);
        ConfiguredMode configured =
                ConfiguredMode.of(chosen, builtIns.content(chosen).content(), Map.of(words[1], words[2]));
        mode = configured.wired();
        bots = Lineup.ofDefaultBots(configured);
        started = play(3);
    }

    /** Classic has no end, so its game is always 10,000 turns. */
    @Benchmark
    public Game wholeGame() {
        return play(BotRunner.DEFAULT_MAX_TURNS);
    }

    @Benchmark
    public String snapshotAndFingerprint() {
        return new GamePosition(0, started.snapshot(), new Value.Flag(true)).fingerprint();
    }

    private Game play(long maxTurns) {
        Game played = mode.start(++seed);
        new BotRunner(bots, seed).playOut(played, maxTurns);
        return played;
    }
}
