package dev.stoa.api.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A mode's bots by name. A mode that has any binds this in its Guice module. Immutable. */
public final class Bots {
    /** The name of the bot that every mode has, which picks evenly among the enabled actions. */
    public static final String RANDOM = "random";

    /**
     * The name of the search bot, which Stoa adds to every mode with payoffs.
     *
     * @since 1.1
     */
    public static final String MCTS = "mcts";

    private final Map<String, Bot> byName;

    private Bots(Map<String, Bot> byName) {
        this.byName = byName;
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
        return new Bots(more);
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
