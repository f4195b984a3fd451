package dev.stoa.api.mode;

import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.Provider;
import com.google.inject.ProvisionException;
import com.google.inject.TypeLiteral;
import com.google.inject.spi.Message;
import dev.stoa.api.content.Content;
import dev.stoa.api.content.FlawException;
import dev.stoa.api.dice.DiceSource;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.Rules;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.option.Options;
import dev.stoa.api.text.Spelling;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A mode with its options and content, wired by Guice as Stoa wires it. Tests can start games from it. Immutable. */
public final class WiredMode {
    private static final int MOST_SEATS = 16;
    private static final Pattern SEAT_NAME = Pattern.compile("[a-z0-9_-]{1,40}");

    private static final Key<Map<String, Provider<Bot>>> BOUND_BOTS = Bots.BOUND.ofType(new TypeLiteral<>() {});

    private final ModeInfo info;
    private final List<String> seats;
    private final Options options;
    private final Rules rules;
    private final Bots bots;
    private final DiceSource dice;

    /** Why an extension's bot could not be built with these options. Only a game that seats it fails. */
    private final Map<String, ProvisionException> unbuilt = new HashMap<>();

    private WiredMode(GameMode mode, Options options, Injector injector) {
        this.info = mode.info();
        this.options = options;
        this.seats = checked(mode.seats(options));
        this.rules = injector.getInstance(Rules.class);
        this.bots = hosted(injector, ExtendedMode.addedBotsOf(mode).keySet());
        this.dice = bound(injector, Key.get(DiceSource.class)).orElseGet(DiceSource::standard);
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

    /** Keeps secrets from every bot. The mode's own come first, then the search bot, then the {@code added} ones. */
    private Bots hosted(Injector injector, Set<String> added) {
        Map<String, Provider<Bot>> bound = bound(injector, BOUND_BOTS).orElse(Map.of());
        Bots own = bound(injector, Key.get(Bots.class)).orElseGet(Bots::onlyRandom);
        Bots all = Bots.onlyRandom();
        for (Map.Entry<String, Provider<Bot>> bot : bound.entrySet()) {
            all = added.contains(bot.getKey())
                    ? all
                    : all.and(bot.getKey(), fair(bot.getValue().get()));
        }
        for (String name : own.names()) {
            all = name.equals(Bots.RANDOM)
                    ? all
                    : all.and(name, fair(own.named(name).orElseThrow()));
        }
        if (info.has(Feature.PAYOFFS) && all.named(Bots.MCTS).isEmpty()) {
            all = all.and(Bots.MCTS, new MctsBot(rules, MctsBot.USUAL_PLAYOUTS));
        }
        String usual = all.names().get(0);
        for (String name : added) {
            all = all.and(name, fair(build(name, Objects.requireNonNull(bound.get(name)))));
        }
        return all.withDefault(usual);
    }

    private Bot build(String name, Provider<Bot> added) {
        try {
            return added.get();
        } catch (ProvisionException e) {
            unbuilt.put(name, e);
            return (game, own) -> {
                throw e;
            };
        }
    }

    private Bot fair(Bot bot) {
        return info.has(Feature.SECRETS) ? new FairBot(bot, rules) : bot;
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
        Module inputs = binder -> {
            binder.bind(Options.class).toInstance(options);
            binder.bind(Content.class).toInstance(content);
            binder.bind(Profile.class).toInstance(profile);
        };
        try {
            return new WiredMode(mode, options, Guice.createInjector(inputs, mode.module()));
        } catch (CreationException e) {
            throw refusalIn(e.getErrorMessages()).orElseThrow(() -> e);
        } catch (ProvisionException e) {
            throw refusalIn(e.getErrorMessages()).orElseThrow(() -> e);
        }
    }

    private static Optional<RuntimeException> refusalIn(Collection<Message> errors) {
        return errors.stream()
                .map(Message::getCause)
                .filter(cause -> cause instanceof OptionException || cause instanceof FlawException)
                .map(RuntimeException.class::cast)
                .findFirst();
    }

    private static <T> Optional<T> bound(Injector injector, Key<T> key) {
        return Optional.ofNullable(injector.getExistingBinding(key))
                .map(binding -> binding.getProvider().get());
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

    /** {@return the mode's bots, the search bot if it has payoffs, its extensions' bots, and the random one} */
    public Bots bots() {
        return bots;
    }

    /**
     * Finds a bot as {@code --bot} does.
     *
     * @param name one of {@link #bots}, or in a mode with payoffs, {@code mcts:N} for N playouts a move
     * @return the bot
     * @throws OptionException if there is no such bot
     * @since 1.1
     */
    public Bot bot(String name) {
        ProvisionException failure = unbuilt.get(name);
        if (failure != null) {
            throw failure;
        }
        Optional<Bot> named = bots.named(name);
        if (named.isEmpty() && info.has(Feature.PAYOFFS) && name.startsWith(Bots.MCTS + ":")) {
            return MctsBot.of(rules, name.substring(Bots.MCTS.length() + 1));
        }
        return named.orElseThrow(() -> new OptionException(
                "The mode '" + info.id() + "' has no bot '" + name + "'" + Spelling.hint(name, bots.names())));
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
