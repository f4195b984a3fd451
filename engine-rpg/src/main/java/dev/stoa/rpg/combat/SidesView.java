package dev.stoa.rpg.combat;

import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who can strike whom in a fight, to be read. Heroes and monsters are given by their places in their sides, from 0. */
public interface SidesView {
    /** Whether both stand and may strike each other. */
    boolean faces(int hero, int monster);

    /** The hero at whom a monster's move is aimed: one who taunts, or its mark, or else whoever is left. */
    @Nullable
    HeroView victimOf(int monster);

    /** The percentage of damage that a fighter's allies shield it from. Those who shield are not shielded. */
    int coverOf(Combatant fighter);

    /** The standing fighters whom an effect would reach. */
    List<? extends FighterView> reach(FighterView user, Effect.Aim aim, FighterView target);

    /** Whether a hero has anyone left to fight. */
    boolean engaged(int hero);
}
