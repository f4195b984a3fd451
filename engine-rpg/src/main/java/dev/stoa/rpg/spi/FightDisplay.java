package dev.stoa.rpg.spi;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import java.util.List;
import java.util.Optional;

/**
 * One moment of a fight with the game's words and forecasts for it, for a {@link FightMechanic} to draw.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.2
 */
public interface FightDisplay {
    /**
     * A monster's move as the player is shown it. Later releases may add components, so do not match it with a record pattern.
     *
     * @param move its name, in capitals if it is heavy
     * @param outcome what it will do, such as {@code 44-69}, or why it will not
     * @param style how much it is to be feared
     */
    record Intent(String move, String outcome, Style style) {}

    /** {@return the fight} */
    Battle battle();

    /** {@return whether this is how the fight would stand after a choice that the player has not yet confirmed} */
    boolean isPreview();

    /** {@return the hero whose turn it is, or the monster that has just moved} */
    Optional<Combatant> activeFighter();

    /**
     * {@return what a monster is about to do. During the monsters' turn, only the one that has just moved has one}
     *
     * @param monster one of the fight
     */
    Optional<Intent> intent(Combatant monster);

    /**
     * {@return the most health that a fighter can lose before the round ends, by blows and conditions; 0 during the monsters' turn}
     *
     * @param fighter one of the fight
     */
    int maxHealthLoss(Combatant fighter);

    /**
     * {@return a fighter's conditions, each after a space, in shorter words if the whole ones would not fit}
     *
     * @param fighter one of the fight
     * @param room the columns that there are for them
     */
    Text conditionsText(Combatant fighter, int room);

    /**
     * {@return a fighter's small picture: up to three lines of up to five ASCII characters}
     *
     * @param fighter one of the fight
     */
    List<String> figure(Combatant fighter);
}
