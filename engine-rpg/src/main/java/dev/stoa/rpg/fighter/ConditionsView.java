package dev.stoa.rpg.fighter;

import dev.stoa.rpg.content.Condition;
import java.util.List;

/** The conditions of a fighter, to be read. */
public interface ConditionsView {
    boolean has(Condition condition);

    int amount(Condition condition);

    /** 0 for a trait. */
    int roundsLeft(Condition condition);

    List<Condition> active();
}
