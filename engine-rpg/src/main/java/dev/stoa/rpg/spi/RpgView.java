package dev.stoa.rpg.spi;

import dev.stoa.api.game.Game;
import java.util.List;
import java.util.Optional;

/**
 * A game as a bot may read it. The ids of the actions are in the game's manual.
 *
 * <p>The game implements it; an extension only calls or mocks it.
 *
 * @since 1.1
 */
public interface RpgView {
    /** The name of the default bot. Another can leave it choices by injecting it as {@code @Named(TACTICIAN)}. */
    String TACTICIAN = "tactician";

    /**
     * {@return the view of a game}
     *
     * @param game what a bot of this mode is given
     */
    static RpgView of(Game game) {
        return (RpgView) game;
    }

    /** {@return the party} */
    List<? extends Combatant> heroes();

    /** {@return the fight, if there is one} */
    Optional<Battle> battle();

    /** {@return the hero whose turn it is, if there is a fight} */
    Optional<Combatant> currentHero();

    /**
     * {@return the move that a monster shows, unless it has fainted or is foiled}
     *
     * @param monster one of the fight
     */
    Optional<MoveView> nextMove(Combatant monster);

    /**
     * {@return the most that a hero can lose to the moves that are shown; 0 outside a fight}
     *
     * @param hero one of the party
     */
    int maxIncomingDamage(Combatant hero);
}
