package dev.stoa.api.mode;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.internal.wiring.BotCatalog;
import dev.stoa.api.internal.wiring.ModeInjector;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A mode with its options and content, wired by Guice as Stoa wires it. Tests can start games from it. Immutable. */
public final class WiredMode {
    private static final int MOST_SEATS = 16;
    private static final Pattern SEAT_NAME = Pattern.compile("[a-z0-9_-]{1,40}");

    private final ModeInfo info;
    private final List<String> seats;
    private final Options options;
    private final Rules rules;
    private final BotCatalog bots;
    private final DiceSource dice;

    private WiredMode(GameMode mode, Options options, ModeInjector injector) {
        this.info = mode.info();
        this.options = options;
        this.seats = checked(mode.seats(options));
        this.rules = injector.rules();
        this.bots = new BotCatalog(
                info,
                rules,
                seats.size(),
                injector,
                ExtendedMode.addedBotsOf(mode).keySet());
        this.dice = injector.dice();
    }

    private static List<String> checked(List<String> seats) {
        if (seats.size() > MOST_SEATS
                || Set.copyOf(seats).size() < seats.size()
                || !seats.stream().allMatch(SEAT_NAME.asMatchPredicate())) {
            throw new IllegalArgumentException(
                    "A mode may have up to " + MOST_SEATS + " seats with different names of up to 40"
                            + " lower-case letters, digits, hyphens and underscores, not " + seats + ".");
        }
        return seats.isEmpty() ? List.of("player") : List.copyOf(seats);
    }

    /**
     * Wires a mode for bots, in an injector of its own.
     *
     * @param mode the mode
     * @param content its content
     * @param settings values for some of its options, as {@code --set} takes them
     * @return the wired mode
     * @throws OptionException if the settings cannot be played
     */
    public static WiredMode of(GameMode mode, Content content, Map<String, String> settings) {
        return wire(mode, content, Options.defaults(mode.options(content)).with(settings), Profile.EMPTY);
    }

    /**
     * Wires a mode for a person, with the options that their profile allows.
     *
     * @param mode the mode
     * @param content its content
     * @param settings values for some of its options, as {@code --set} takes them
     * @param profile the player's profile
     * @return the wired mode
     * @throws OptionException if the settings cannot be played
     * @since 1.1
     */
    public static WiredMode of(GameMode mode, Content content, Map<String, String> settings, Profile profile) {
        return wire(
                mode, content, Options.defaults(mode.options(content, profile)).with(settings), profile);
    }

    private static WiredMode wire(GameMode mode, Content content, Options options, Profile profile) {
        return ModeInjector.wire(
                mode.module(), options, content, profile, injector -> new WiredMode(mode, options, injector));
    }

    /**
     * Starts a game.
     *
     * @param seed a seed within the range of {@link #dice}
     * @return the game that {@code --seed} would give
     */
    public Game start(long seed) {
        return rules.start(dice.seeded(seed));
    }

    /** {@return the value of every option} */
    public Options options() {
        return options;
    }

    /** {@return the rules} */
    public Rules rules() {
        return rules;
    }

    /** {@return the mode's bots, the search bots if it has payoffs, its extensions' bots, and the random one} */
    public Bots bots() {
        return bots.all();
    }

    /**
     * Finds a bot as {@code --bot} does.
     *
     * @param name one of {@link #bots}, or in a mode with payoffs, {@code mcts:N} or {@code search:N} for N playouts a move
     * @return the bot
     * @throws OptionException if there is no such bot
     * @since 1.1
     */
    public Bot bot(String name) {
        return bots.named(name);
    }

    /**
     * {@return how the mode presents itself}
     *
     * @since 1.1
     */
    public ModeInfo info() {
        return info;
    }

    /**
     * {@return the names of the seats}
     *
     * @since 1.1
     */
    public List<String> seats() {
        return seats;
    }

    /** {@return the source of the games' dice} */
    public DiceSource dice() {
        return dice;
    }
}
