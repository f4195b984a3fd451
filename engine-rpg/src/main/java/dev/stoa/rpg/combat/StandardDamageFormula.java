package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.DamageFormula;
import dev.stoa.rpg.spi.Modifier;
import dev.stoa.rpg.spi.SpellView;
import dev.stoa.rpg.spi.Strike;
import jakarta.inject.Inject;

/** An attack is its raw damage less defence. A spell ignores defence, and lands higher with more dexterity. */
public final class StandardDamageFormula implements DamageFormula {
    private final Rulebook rules;

    @Inject
    public StandardDamageFormula(Rulebook rules) {
        this.rules = rules;
    }

    @Override
    public Blow strike(Combatant attacker, Strike strike, Combatant target, int cover) {
        int power = power(attacker) * strike.percent() / 100;
        int defence = lessened(target.defence(), target.amountOf(Modifier.LESS_DEFENCE));
        return Blow.of(
                strike.sure() ? 100 : chance(attacker, target),
                Amounts.percent(attacker.minDamage(), power),
                Amounts.percent(attacker.maxDamage(), power),
                lessened(defence, Math.max(attacker.pierce(), strike.pierce())),
                taken(target, cover),
                rules.leastDamage());
    }

    @Override
    public Blow spell(Combatant caster, SpellView spell, Combatant target, int cover) {
        int range = spell.maxDamage() - spell.minDamage();
        int spread = Amounts.percent(range, rules.spellSpread());
        long dexterity = caster.dexterity();
        long low = spell.minDamage() + (range - spread) * dexterity / (dexterity + rules.evenDexterity());
        int power = power(caster);
        return Blow.of(
                spell.sure() ? 100 : chance(caster, target),
                Amounts.percent(low, power),
                Amounts.percent(low + spread, power),
                0,
                taken(target, cover),
                rules.leastDamage());
    }

    private int chance(Combatant attacker, Combatant target) {
        return lessened(100 - lessened(dodge(target), attacker.accuracy()), attacker.amountOf(Modifier.MISSES_MORE));
    }

    private static int power(Combatant attacker) {
        return 100 + attacker.amountOf(Modifier.DEALS_MORE) - attacker.amountOf(Modifier.DEALS_LESS);
    }

    /** The cap comes first, so that lightning tells even on a monster whose dodge is far above it. */
    @Override
    public int dodge(Combatant target) {
        int capped = Math.min(rules.dodgeCap(), target.dodge() + target.amountOf(Modifier.DODGES_MORE));
        return lessened(capped, target.amountOf(Modifier.DODGES_LESS));
    }

    private static int taken(Combatant target, int cover) {
        return lessened(
                lessened(100 + target.amountOf(Modifier.TAKES_MORE), target.amountOf(Modifier.TAKES_LESS)), cover);
    }

    private static int lessened(int amount, int percent) {
        return percent == 0 ? amount : Amounts.percent(amount, 100 - percent);
    }
}
