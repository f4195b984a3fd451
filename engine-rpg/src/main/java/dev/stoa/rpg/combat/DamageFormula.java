package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.party.HeroView;

/** Works out the odds of blows. A cover is the percentage of damage that the target's allies shield it from. */
public interface DamageFormula {
    Blow strike(FighterView attacker, Effect.Damage effect, FighterView target, int cover);

    Blow spell(HeroView caster, Spell spell, FighterView target, int cover);

    /** The chance, in percent, that a fighter dodges a blow which has nothing to help it land. */
    int dodge(FighterView target);
}
