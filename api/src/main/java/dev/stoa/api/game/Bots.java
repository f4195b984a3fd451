package dev.stoa.api.game;

import com.google.inject.Binder;
import com.google.inject.Key;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.name.Names;
import dev.stoa.api.internal.bot.RandomBot;
import dev.stoa.api.value.Internal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A mode's bots by name. A mode that has any binds this in its Guice module. Immutable. */
public final class Bots {
    /** The name of the bot that every mode has, which picks evenly among the actions that are open to bots. */
    public static final String RANDOM = "random";

    /**
     * The name of the search bot, which Stoa adds to every mode with payoffs.
     *
     * @since 1.1
     */
    public static final String MCTS = "mcts";

    /**
     * The name of the stronger search bot, which Stoa adds to every mode with payoffs unless the name is taken.
     *
     * @since 1.2
     */
    public static final String SEARCH = "search";

    /**
     * The map that {@link #binder} fills.
     *
     * @since 1.1
     */
    @Internal
    public static final Key<Map<String, Bot>> BOUND = Key.get(new TypeLiteral<>() {}, Names.named("dev.stoa.bots"));

    private final Map<String, Bot> byName;

    private final Map<String, Bot> later;

    private Bots(Map<String, Bot> byName) {
        this(byName, Map.of());
    }

    private Bots(Map<String, Bot> byName, Map<String, Bot> later) {
        this.byName = byName;
        this.later = later;
    }

    /** {@return the bots of a mode that has none of its own} */
    public static Bots onlyRandom() {
        return new Bots(Map.of(RANDOM, new RandomBot()));
    }

    /**
     * Names a mode's default bot.
     *
     * @param name what {@code --bot} takes
     * @param bot the bot
     * @return that bot and the random one
     */
    public static Bots of(String name, Bot bot) {
        return onlyRandom().and(name, bot);
    }

    /**
     * Adds a bot. The first one added is the default.
     *
     * @param name what {@code --bot} takes
     * @param bot the bot
     * @return the larger set
     * @throws IllegalArgumentException if the name is taken
     */
    public Bots and(String name, Bot bot) {
        if (byName.containsKey(name)) {
            throw new IllegalArgumentException("There is already a bot named '" + name + "'.");
        }
        Map<String, Bot> more = new LinkedHashMap<>(byName);
        Bot random = more.remove(RANDOM);
        more.put(Objects.requireNonNull(name, "a bot has a null name"), Objects.requireNonNull(bot, "a bot is null"));
        more.put(RANDOM, random);
        return new Bots(more, later);
    }

    /**
     * Adds a bot that the mode was released without. It comes after those of extensions, and is left out if one of them has its name.
     *
     * @param name what {@code --bot} takes
     * @param bot the bot
     * @return the larger set, whose {@link #names} lack it until the mode is wired
     */
    @Internal
    public Bots andLater(String name, Bot bot) {
        Map<String, Bot> more = new LinkedHashMap<>(later);
        more.put(name, bot);
        return new Bots(byName, Collections.unmodifiableMap(more));
    }

    /** {@return the bots that {@link #andLater} has added, in order} */
    @Internal
    public Map<String, Bot> later() {
        return later;
    }

    /**
     * Lets a Guice module add bots by name, as in {@code Bots.binder(binder).addBinding("miser").to(MiserBot.class)}. A mode's
     * own come before those of any {@code Bots} that it binds. An extension's come last, and never become the default.
     *
     * @param binder the module's binder
     * @return the map binder of the mode's bots
     * @since 1.1
     */
    public static MapBinder<String, Bot> binder(Binder binder) {
        return MapBinder.newMapBinder(binder, String.class, Bot.class, BOUND.getAnnotation());
    }

    /**
     * Makes a bot the default.
     *
     * @param name one of {@link #names}
     * @return the same bots, with that one first
     * @since 1.1
     */
    @Internal
    public Bots withDefault(String name) {
        Map<String, Bot> ordered = new LinkedHashMap<>(Map.of(name, named(name).orElseThrow()));
        ordered.putAll(byName);
        return new Bots(ordered);
    }

    /** {@return the names, with the default first} */
    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /**
     * Finds a bot.
     *
     * @param name its name
     * @return the bot, if there is one of that name
     */
    public Optional<Bot> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }
}
