package dev.stoa.rpg.monsters;

import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Move;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A monster, to be read. */
public interface MonsterView extends FighterView {
    Species species();

    /** The move of this round if {@code ahead} is 0, or of a later one. */
    Move move(int ahead);

    /** Whether it has left the fight, and not fainted. */
    boolean gone();

    /** Whether its next move will come to nothing. */
    default boolean foiled() {
        return conditions().with(Modifier.LOSES_TURN) != null
                || species()
                        .foilOf(move(0))
                        .filter(element -> hasCondition(element.condition()))
                        .isPresent();
    }

    @Override
    default String id() {
        return species().kind().id();
    }

    @Override
    default boolean isHero() {
        return false;
    }

    @Override
    default List<Spell> spells() {
        return List.of();
    }

    @Override
    default int magic() {
        return 0;
    }

    @Override
    default int maxMagic() {
        return 0;
    }

    @Override
    default int gold() {
        return 0;
    }

    @Override
    default int pierce() {
        return 0;
    }

    @Override
    default int accuracy() {
        return 0;
    }

    @Override
    default int dexterity() {
        return 0;
    }

    /** Whether its triggers give it back all that a blow takes, unless that fells it. The {@code element} is that of a spell. */
    default boolean feedsOn(Combatant attacker, Optional<String> element, int round) {
        Appraisal absorbed = new Appraisal() {
            @Override
            public double minor() {
                return 0;
            }

            @Override
            public double absorbing(int percent) {
                return percent;
            }
        };
        return triggersDue(Set.of(Moment.STRUCK), attacker, element, round).stream()
                        .flatMap(held -> held.trigger().effects().stream())
                        .mapToDouble(effect -> effect.worth(absorbed))
                        .sum()
                >= 100;
    }
}
