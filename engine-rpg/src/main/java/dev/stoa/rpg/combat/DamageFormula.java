package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.party.Hero;

/** Works out the odds of blows. A cover is the percentage of damage that the target's allies shield it from. */
public interface DamageFormula {
    Blow strike(Fighter attacker, Effect.Damage effect, Fighter target, int cover);

    Blow spell(Hero caster, Spell spell, Fighter target, int cover);

    /** The chance, in percent, that a fighter dodges a blow which has nothing to help it land. */
    int dodge(Fighter target);
}
