package dev.stoa.app.platform.session;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Bot;
import dev.stoa.api.host.Session;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.plugin.ContentLoader;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.text.DebugLog;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Has a bot play a mode while the player reads, until the JVM has loaded and compiled what a turn needs. The game has an
 * injector and dice of its own, and no file.
 */
public final class ModeWarmer {
    private static final int TURNS = 150;

    /** Guice is slow until it has run a few times. */
    private static final int TURNS_A_GAME = 50;

    /** A mode with slow turns is left half warm. */
    private static final Duration LONGEST = Duration.ofSeconds(4);

    private final Installation installation;
    private final Set<String> begun = new HashSet<>();
    private final Set<String> inPlay = ConcurrentHashMap.newKeySet();

    public ModeWarmer(Installation installation) {
        this.installation = installation;
    }

    /** A jar's mode may keep a game's state in static fields, so it is never warmed once the player is in it. */
    public void notePlayed(String modeId) {
        inPlay.add(modeId);
    }

    /** Gives the thread that does the work, unless the mode is unknown or has had one. */
    public Optional<Thread> start(String modeId, Consumer<Session> rehearsal) {
        Optional<GameMode> mode = installation.findMode(modeId);
        if (mode.isEmpty() || !begun.add(modeId)) {
            return Optional.empty();
        }
        ContentLoader loader = installation.contentLoader();
        boolean builtIn = installation.registry().isBuiltIn(modeId);
        BooleanSupplier allowed = () -> builtIn || !inPlay.contains(modeId);
        Thread thread = new Thread(() -> warm(mode.get(), loader, rehearsal, allowed), "stoa-warm-up");
        thread.setDaemon(true);

        thread.start();
        return Optional.of(thread);
    }

    private synchronized void warm(
            GameMode mode, ContentLoader loader, Consumer<Session> rehearsal, BooleanSupplier allowed) {
        try {
            play(mode, loader.content(mode).content(), rehearsal, allowed);
        } catch (RuntimeException | Error failure) {
            DebugLog.trace(failure); // If the player's own game fails too, that is reported.
        }
    }

    /** Warms a mode on this thread, for as long as that is {@code allowed}. */
    public static void play(GameMode mode, Content content, Consumer<Session> rehearsal, BooleanSupplier allowed) {
        long deadline = System.nanoTime() + LONGEST.toNanos();
        BooleanSupplier goesOn = () -> allowed.getAsBoolean() && System.nanoTime() < deadline;
        for (int left = TURNS; left > 0 && goesOn.getAsBoolean(); left--) {
            ConfiguredMode configured = ConfiguredMode.of(mode, content, Map.of());
            DiceSource seeds = configured.wired().dice();
            RunningGame game =
                    RunningGame.start(configured, Math.min(seeds.maxSeed(), Math.max(seeds.minSeed(), left)));

            Session session = new LiveSession(game, List.of(), Optional.empty(), Optional.empty());
            Bot bot = configured.bot(configured.botName(Optional.empty()));
            Dice dice = BotRunner.dice(game.seed());
            for (int turn = 0;
                    turn < TURNS_A_GAME && game.outcome().isEmpty() && goesOn.getAsBoolean();
                    turn++, left--) {
                String action = game.ask(bot, dice);
                ValueJson.line(
                        Mapper.write(RecordedTurn.of(action, session.apply(action), game.position(), game.outcome())));
                rehearsal.accept(session);
            }
            ValueJson.line(Mapper.write(RecordingHeader.of(game.origin(), game.position(), Optional.empty())));
        }
    }
}
