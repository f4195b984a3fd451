package dev.stoa.app.platform.session;

import dev.stoa.api.content.Content;
import dev.stoa.api.host.Seat;
import dev.stoa.api.host.Session;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.PlayerOptions;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.plugin.ContentLoader;
import dev.stoa.app.platform.plugin.PluginRegistry;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.text.DebugLog;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Has a bot play while the player reads, until the JVM has loaded and compiled what a turn needs. Its games have an
 * injector and dice of their own, and no file.
 */
public final class ModeWarmer {
    private record Effort(int games, int turnsAGame) {}

    /** Enough to load the content and the classes. The menu costs no more than this, since nobody may come to play. */
    private static final Effort PRELOAD = new Effort(1, 8);

    /** Guice, too, is slow until it has run a few times. */
    private static final Effort WARM_UP = new Effort(3, 50);

    private record Job(String modeId, Effort effort) {}

    private final Installation installation;
    private final Set<Job> begun = new HashSet<>();

    public ModeWarmer(Installation installation) {
        this.installation = installation;
    }

    /** Loads a mode, and plays a few turns. Nobody need wait for the work, which is done once. */
    public Optional<Future<?>> preload(String modeId) {
        return start(modeId, PRELOAD, Session::scene);
    }

    /** Plays some games, and shows each turn to a front end. Nobody need wait for the work, which is done once. */
    public Optional<Future<?>> start(String modeId, Consumer<Session> rehearsal) {
        return start(modeId, WARM_UP, rehearsal);
    }

    /**
     * A jar's mode may hang, exit, or keep the player's game in static fields, so a built-in mode stands in for it, and warms
     * all that they share. For the same reason it is played without extensions.
     */
    private Optional<Future<?>> start(String modeId, Effort effort, Consumer<Session> rehearsal) {
        PluginRegistry registry = installation.registry();
        Optional<GameMode> mode = registry.bareModes().stream()
                .filter(each -> registry.isBuiltIn(each.info().id()))
                .min(Comparator.comparing(each -> !each.info().id().equals(modeId)));
        if (mode.isEmpty() || !begun.add(new Job(mode.get().info().id(), effort))) {
            return Optional.empty();
        }
        ContentLoader loader = installation.contentLoader();
        boolean extended = !registry.extensionsOf(mode.get().info().id()).isEmpty();
        Supplier<Content> content =
                () -> (extended ? loader.baseContent(mode.get()) : loader.content(mode.get())).content();
        FutureTask<Boolean> work = new FutureTask<>(() -> warm(mode.get(), content, effort, rehearsal), true);
        Thread thread = new Thread(work, "stoa-warm-up");
        thread.setDaemon(true);
        thread.start();
        return Optional.of(work);
    }

    private static void warm(GameMode mode, Supplier<Content> loading, Effort effort, Consumer<Session> rehearsal) {
        try {
            Content content = loading.get();
            Map<String, String> settings = PlayerOptions.recommended(mode.options(content), Set.of());
            for (int seed = 1; seed <= effort.games(); seed++) {
                play(ConfiguredMode.of(mode, content, settings), seed, effort.turnsAGame(), rehearsal);
            }
        } catch (RuntimeException | Error failure) {
            DebugLog.trace(failure); // If the player's own game fails too, that is reported.
            throw failure;
        }
    }

    private static void play(ConfiguredMode configured, long seed, int turns, Consumer<Session> rehearsal) {
        RunningGame game = RunningGame.start(configured, seed);
        Map<String, String> people = game.seats().stream().collect(Collectors.toMap(seat -> seat, seat -> Seat.HUMAN));
        SeatedGame table = SeatedGame.begin(game, Lineup.forPlay(configured, people), List.of());
        Session session = new LiveSession(table, Optional.empty(), List.of(), Optional.empty());
        BotRunner bots = new BotRunner(Lineup.ofDefaultBots(configured), seed);
        for (int turn = 0; turn < turns && game.outcome().isEmpty(); turn++) {
            String action = game.ask(bots);
            pretendToRecord(game.recorded(action, session.apply(action)));
            rehearsal.accept(session);
        }
        pretendToRecord(RecordingHeader.of(game.origin(), game.position(), Optional.empty()));
    }

    private static void pretendToRecord(Record line) {
        ValueJson.line(Mapper.write(line));
    }
}
