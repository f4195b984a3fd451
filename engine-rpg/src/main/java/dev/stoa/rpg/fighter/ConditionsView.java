package dev.stoa.rpg.fighter;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The conditions of a fighter, to be read. One that is suspended does not count. */
public interface ConditionsView {
    /** A condition with its strength, and the rounds that it has left, which are 0 for a trait. */
    record Active(Condition condition, int amount, int rounds) {}

    List<Active> active();

    /** The sum of the amounts of the conditions that have a modifier. */
    int amount(Modifier modifier);

    boolean has(String id);

    @Nullable
    Condition with(Modifier modifier);
}
