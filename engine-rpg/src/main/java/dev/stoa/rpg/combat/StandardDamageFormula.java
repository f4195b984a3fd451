package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.ConditionsView;
import dev.stoa.rpg.fighter.FighterView;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;

/** An attack is its raw damage less defence. A spell ignores defence, and lands higher with more dexterity. */
public final class StandardDamageFormula implements DamageFormula {
    private final Rulebook rules;

    @Inject
    public StandardDamageFormula(Rulebook rules) {
        this.rules = rules;
    }

    @Override
    public Blow strike(FighterView attacker, Effect.Damage effect, FighterView target, int cover) {
        int power = power(attacker) * effect.percent() / 100;
        int defence = lessened(target.defence(), target.conditions().amount(Condition.SCORCHED));
        return new Blow(
                effect.sure() ? 100 : 100 - lessened(dodge(target), attacker.accuracy()),
                Amounts.percent(attacker.minDamage(), power),
                Amounts.percent(attacker.maxDamage(), power),
                lessened(defence, Math.max(attacker.pierce(), effect.pierce())),
                taken(target, cover),
                rules.leastDamage());
    }

    @Override
    public Blow spell(HeroView caster, Spell spell, FighterView target, int cover) {
        int range = spell.maxDamage() - spell.minDamage();
        int spread = Amounts.percent(range, rules.spellSpread());
        long dexterity = caster.dexterity();
        long low = spell.minDamage() + (range - spread) * dexterity / (dexterity + rules.evenDexterity());
        int power = power(caster);
        return new Blow(
                spell.sure() ? 100 : 100 - lessened(dodge(target), caster.accuracy()),
                Amounts.percent(low, power),
                Amounts.percent(low + spread, power),
                0,
                taken(target, cover),
                rules.leastDamage());
    }

    private static int power(FighterView attacker) {
        ConditionsView conditions = attacker.conditions();
        return 100 + conditions.amount(Condition.EMPOWERED) - conditions.amount(Condition.CHILLED);
    }

    /** The cap comes first, so that lightning tells even on a monster whose dodge is far above it. */
    @Override
    public int dodge(FighterView target) {
        ConditionsView conditions = target.conditions();
        int capped = Math.min(rules.dodgeCap(), target.dodge() + conditions.amount(Condition.EVASIVE));
        return lessened(capped, conditions.amount(Condition.PINNED));
    }

    private static int taken(FighterView target, int cover) {
        ConditionsView conditions = target.conditions();
        return lessened(
                lessened(100 + conditions.amount(Condition.EXPOSED), conditions.amount(Condition.GUARDING)), cover);
    }

    private static int lessened(int amount, int percent) {
        return percent == 0 ? amount : Amounts.percent(amount, 100 - percent);
    }
}
