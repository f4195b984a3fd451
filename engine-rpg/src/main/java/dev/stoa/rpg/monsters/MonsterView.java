package dev.stoa.rpg.monsters;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.fighter.FighterView;
import java.util.Optional;

/** A monster, to be read. */
public interface MonsterView extends FighterView {
    Species species();

    /** The move of this round if {@code ahead} is 0, or of a later one. */
    Move move(int ahead);

    /** Whether its next move will come to nothing. */
    default boolean foiled() {
        Optional<Element> element = move(0).foiledBy();
        return conditions().has(Condition.STUNNED)
                || (element.isPresent() && conditions().has(element.get().condition()));
    }
}
