package dev.stoa.api.contract;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Bots;
import dev.stoa.api.internal.bot.SearchBot;
import dev.stoa.api.internal.contract.Trial;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * Plays seeded games of a mode, at random and with each of its bots, and checks at every turn that:
 *
 * <ul>
 *   <li>the same seed and actions give the same game, whether or not anyone reads the log;
 *   <li>looking changes nothing: {@code view}, {@code actions}, {@code outcome}, {@code measure} and the bots;
 *   <li>action ids are unique, and the scene names only actions that exist;
 *   <li>an unfinished game has an action that is open to bots, and a bot chooses one;
 *   <li>an enabled action applies, and a disabled or unknown one changes nothing;
 *   <li>a game restored from a snapshot shows the same scene, menu and pages, and goes on identically;
 *   <li>the metrics keep their names;
 *   <li>seats, cells, cards, payoffs and scores are in range, and the features in use are declared;
 *   <li>a selection, an action for people and a sample of typed text apply, and an odd text does not throw;
 *   <li>a copy shares nothing with its game;
 *   <li>with secrets, no view, action list, metric or {@code imagine} shows a seat what it cannot know.
 * </ul>
 *
 * <p>An option that is not set, and changes the seats, is tried at each seating. An {@link ExtendedMode} is played by its default bot and its extensions' bots. It needs no test framework: one line in any test is enough.
 */
public final class ModeContract {
    private static final int RANDOM_GAMES = 12;
    private static final int GAMES_PER_BOT = 2;
    private static final int TURNS = 300;
    private static final int LOW_NUMBERS = 16;
    private static final String QUICK_SEARCH = Bots.MCTS + ":4";

    private ModeContract() {}

    /**
     * Checks a mode with its default options.
     *
     * @param mode the mode
     * @param content content to play with
     * @throws ContractViolation at the first broken promise
     */
    public static void check(GameMode mode, Content content) {
        check(mode, content, Map.of());
    }

    /**
     * Checks a mode with some options set.
     *
     * @param mode the mode
     * @param content content to play with
     * @param settings values by name, as {@code --set} takes them
     * @throws ContractViolation at the first broken promise
     */
    public static void check(GameMode mode, Content content, Map<String, String> settings) {
        check(mode, content, settings, step -> {});
    }

    /**
     * Checks a mode, and tells of each step before it is taken. If the mode hangs, the last one says where.
     *
     * @param mode the mode
     * @param content content to play with
     * @param settings values by name, as {@code --set} takes them
     * @param progress takes a phrase such as {@code Taking a snapshot, at turn 4 of seed 1}
     * @throws ContractViolation at the first broken promise
     * @since 1.1
     */
    public static void check(GameMode mode, Content content, Map<String, String> settings, Consumer<String> progress) {
        WiredMode wired = WiredMode.of(mode, content, settings);
        Set<String> added = ExtendedMode.addedBotsOf(mode).keySet();
        Predicate<String> tried = bot -> !(mode instanceof ExtendedMode)
                || added.contains(bot)
                || bot.equals(wired.bots().names().get(0));
        play(wired, tried, progress);
        Set<List<String>> seatings = new HashSet<>(Set.of(wired.seats()));
        for (Option option : mode.options(content)) {
            // An extension may be older than the option.
            boolean fixed =
                    settings.containsKey(option.name()) || (option.isAddedLater() && mode instanceof ExtendedMode);
            for (String value : fixed ? List.<String>of() : someValues(option)) {
                Map<String, String> varied = new LinkedHashMap<>(settings);
                varied.put(option.name(), value);
                try {
                    List<String> seats = mode.seats(wired.options().with(varied));
                    if (!seats.isEmpty() && seatings.add(seats)) {
                        play(WiredMode.of(mode, content, varied), tried, progress);
                    }
                } catch (OptionException unplayable) {
                    // The mode may refuse this value beside the other settings.
                } catch (ContractViolation violation) {
                    throw violation.with(option.name() + "=" + value);
                }
            }
        }
    }

    private static List<String> someValues(Option option) {
        return switch (option.kind()) {
            case CHOICE -> option.values();
            case FLAG -> List.of("true", "false");
            case NUMBER ->
                LongStream.rangeClosed(option.min(), option.max())
                        .limit(LOW_NUMBERS)
                        .mapToObj(Long::toString)
                        .toList();
            case TEXT -> List.of();
        };
    }

    private static void play(WiredMode wired, Predicate<String> tried, Consumer<String> progress) {
        long firstSeed =
                Math.max(wired.dice().minSeed(), Math.min(1, wired.dice().maxSeed()));
        for (int i = 0; i < RANDOM_GAMES && firstSeed + i <= wired.dice().maxSeed(); i++) {
            long seed = firstSeed + i;
            new Trial(wired, seed, Bots.RANDOM, progress).play(TURNS);
            for (String bot : wired.bots().names()) {
                // Stoa's second search bot would ask nothing of the mode that the first and the trial do not.
                if (i < GAMES_PER_BOT
                        && !bot.equals(Bots.RANDOM)
                        && tried.test(bot)
                        && !(wired.bot(bot) instanceof SearchBot)) {
                    new Trial(wired, seed, quick(wired, bot), progress).play(TURNS);
                }
            }
        }
    }

    private static String quick(WiredMode mode, String bot) {
        return bot.equals(Bots.MCTS) && mode.info().has(Feature.PAYOFFS) ? QUICK_SEARCH : bot;
    }
}
