package dev.stoa.api.contract;

import dev.stoa.api.value.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mode broke a promise. The message says which, with the seed and the actions that lead to it. */
public final class ContractViolation extends AssertionError {
    /** The seed of the game. */
    private final long seed;

    /** The ids of the actions taken. */
    private final List<String> actions;

    /**
     * Reports a broken promise.
     *
     * @param problem what went wrong, as a sentence
     * @param seed the seed of the game
     * @param actions the ids of the actions taken
     * @param cause what the mode threw, if it threw
     */
    @Internal
    public ContractViolation(String problem, long seed, List<String> actions, @Nullable Throwable cause) {
        this(seed, actions, problem + " Seed " + seed + ", after the actions " + actions + ".", cause);
    }

    private ContractViolation(long seed, List<String> actions, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.seed = seed;
        this.actions = List.copyOf(actions);
    }

    /** The same, in a game with a setting that the caller did not give. */
    ContractViolation with(String setting) {
        return new ContractViolation(seed, actions, "With " + setting + ": " + getMessage(), getCause());
    }

    /** {@return the seed of the game} */
    public long seed() {
        return seed;
    }

    /** {@return the ids of the actions taken since the start} */
    public List<String> actions() {
        return actions;
    }
}
