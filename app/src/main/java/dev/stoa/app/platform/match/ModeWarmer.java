package dev.stoa.app.platform.match;

import dev.stoa.api.content.Content;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Option;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Has a bot play while the player reads, until the JVM has loaded and compiled what a turn needs. Its games have
 * dice of their own, and no file.
 */
public final class ModeWarmer {
    private record Effort(int games, int turnsAGame) {}

    /** Enough to load the content and the classes. The menu costs no more than this, since nobody may come to play. */
    private static final Effort PRELOAD = new Effort(1, 8);

    /** Guice, too, is slow until it has run a few times. */
    private static final Effort WARM_UP = new Effort(3, 50);

    private static final Effort SCENES = new Effort(2, 150);

    /** The seed of the warm-up game that uses the default settings, whose scenes may differ from the recommended ones. */
    private static final int DEFAULT_GAME = 2;

    private interface Wiring {
        ConfiguredMode of(GameMode mode, Content content, Map<String, String> settings);
    }

    private record Job(String modeId, Effort effort) {}

    private final Installation installation;
    private final Matches shared;
    private final Set<Job> begun = new HashSet<>();

    public ModeWarmer(Installation installation, Matches shared) {
        this.shared = shared;
        this.installation = installation;
    }

    /** Loads a mode, and plays a few turns. Nobody need wait for the work, which is done once. */
    public Optional<Future<?>> preload(String modeId) {
        return start(modeId, Map.of(), PRELOAD, MatchSession::update, ConfiguredMode::of);
    }

    /** Plays two games, and shows a front end their scenes. That is enough to load their classes. */
    public Optional<Future<?>> loadScenes(String modeId, Consumer<MatchSession> rehearsal) {
        return start(modeId, Map.of(), SCENES, rehearsal, ConfiguredMode::of);
    }

    /**
     * Plays some games, and shows their turns to a front end. Nobody need wait for the work, which is done once.
     *
     * @param chosen the settings of the player's game. Only its choices are taken, such as a scenario, since a number could make a game huge
     * @param configure gives the mode with some settings as the player's game will get it, so that Guice makes that injector's singletons before the first key
     */
    public Optional<Future<?>> start(
            String modeId,
            Map<String, String> chosen,
            Consumer<MatchSession> rehearsal,
            Function<Map<String, String>, ConfiguredMode> configure) {
        return start(modeId, chosen, WARM_UP, rehearsal, (mode, content, settings) -> configure.apply(settings));
    }

    /**
     * A jar's mode may hang, exit, or keep the player's game in static fields, so a built-in mode stands in for it, and warms
     * all that they share. For the same reason it is played without extensions.
     */
    private Optional<Future<?>> start(
            String modeId,
            Map<String, String> chosen,
            Effort effort,
            Consumer<MatchSession> rehearsal,
            Wiring firstGame) {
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
        Wiring wiring = !extended && mode.get().info().id().equals(modeId) ? firstGame : ConfiguredMode::of;
        FutureTask<Boolean> work = new FutureTask<>(
                () -> warm(
                        mode.get(),
                        mode.get().info().id().equals(modeId) ? chosen : Map.of(),
                        content,
                        effort,
                        rehearsal,
                        wiring),
                true);
        Thread thread = new Thread(work, "stoa-warm-up");
        thread.setDaemon(true);
        thread.start();
        return Optional.of(work);
    }

    private void warm(
            GameMode mode,
            Map<String, String> chosen,
            Supplier<Content> loading,
            Effort effort,
            Consumer<MatchSession> rehearsal,
            Wiring firstGame) {
        try {
            Content content = loading.get();
            Map<String, String> settings = settings(mode.options(content), chosen);
            for (int seed = 1; seed <= effort.games(); seed++) {
                Wiring wiring = seed == 1 ? firstGame : ConfiguredMode::of;
                play(
                        wiring.of(mode, content, seed == DEFAULT_GAME ? Map.of() : settings),
                        seed,
                        effort.turnsAGame(),
                        seed <= DEFAULT_GAME ? onlyNewScenes(rehearsal) : rehearsal);
            }
        } catch (RuntimeException | Error failure) {
            DebugLog.trace(failure); // If the player's own game fails too, that is reported.
            throw failure;
        }
    }

    private static Map<String, String> settings(List<Option> options, Map<String, String> chosen) {
        Map<String, String> settings = new HashMap<>(PlayerOptions.recommended(options, Set.of()));
        for (Option option : options) {
            String value = chosen.get(option.name());
            if (option.kind() == Option.Kind.CHOICE
                    && value != null
                    && option.values().contains(value)) {
                settings.put(option.name(), value);
            }
        }
        return settings;
    }

    private void play(ConfiguredMode configured, long seed, int turns, Consumer<MatchSession> rehearsal) {
        SeatedGame seated = SeatedGame.ofPeople(configured, seed);
        RunningGame game = seated.game();
        BotRunner bots = new BotRunner(Lineup.ofDefaultBots(configured), seed);
        Match match = Match.unsaved(notices -> seated, shared, Hosting.LOCAL);
        try (SeatSession mover = match.joinAsEveryone()) {
            for (int turn = 0; turn < turns && game.outcome().isEmpty(); turn++) {
                String action = game.ask(bots);
                pretendToRecord(game.recorded(action, mover.apply(action)));
                try (SeatSession shown = match.joinAsEveryone()) {
                    rehearsal.accept(shown);
                }
            }
        }
        pretendToRecord(RecordingHeader.of(game.origin(), game.position(), Optional.empty()));
    }

    private static void pretendToRecord(Record line) {
        ValueJson.line(Mapper.write(line));
    }

    /** A turn that offers the same kinds of action as an earlier one would load no new class. */
    private static Consumer<MatchSession> onlyNewScenes(Consumer<MatchSession> rehearsal) {
        Set<Set<String>> seen = new HashSet<>();
        return session -> {
            if (seen.add(session.actions().stream()
                    .map(action -> action.id().split(":", 2)[0])
                    .collect(Collectors.toSet()))) {
                rehearsal.accept(session);
            }
        };
    }
}
