package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Rules;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.WiredMode;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A bot from an extension, which may be a beginner's. It is handed a copy of the game, so that the moves it tries do no harm, and it is
 * watched, so that it can be named if it makes such moves or never answers.
 */
public final class ExtensionBot implements InProcessBot {
    /** Comparing the copy afterwards costs as much as making it, so after the first few moves only some are compared. */
    private static final int ALWAYS_COMPARED = 64;

    private static final int THEN_ONE_IN = 32;

    private final String name;
    private final Bot bot;
    private final Rules rules;
    private final boolean getsACopy;
    private final AtomicLong asked = new AtomicLong();
    private final Set<Thought> thinking = ConcurrentHashMap.newKeySet();
    private volatile boolean changedItsGame;

    /** A move that the bot is thinking about, since a {@link System#nanoTime}. */
    public record Thought(long seed, long since) {}

    ExtensionBot(String name, Bot bot, WiredMode mode) {
        this.name = name;
        this.bot = bot;
        this.rules = mode.rules();
        this.getsACopy = mode.info().has(Feature.SECRETS); // There every bot is handed an imagined game.
    }

    @Override
    public Bot bot() {
        return bot;
    }

    @Override
    public String choose(Game game, Dice dice, long seed) {
        Game copy = getsACopy ? game : rules.copy(game, Dice.seeded(0));
        Thought thought = new Thought(seed, System.nanoTime());
        thinking.add(thought);
        try {
            return bot.choose(copy, dice);
        } finally {
            thinking.remove(thought);
            long count = asked.incrementAndGet();
            if (!getsACopy
                    && !changedItsGame
                    && (count <= ALWAYS_COMPARED || count % THEN_ONE_IN == 0)
                    && !copy.snapshot().equals(game.snapshot())) {
                changedItsGame = true;
            }
        }
    }

    public String name() {
        return name;
    }

    public boolean hasChangedItsGame() {
        return changedItsGame;
    }

    public Optional<Thought> longestThought() {
        return thinking.stream().min(Comparator.comparingLong(Thought::since));
    }
}
