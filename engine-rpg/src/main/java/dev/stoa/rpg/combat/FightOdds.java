package dev.stoa.rpg.combat;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.SpellView;
import dev.stoa.rpg.spi.Strike;
import java.util.Collections;
import java.util.List;

/** A fight with the rules that give its odds. */
public class FightOdds implements Battle {
    private final CombatRules rules;
    private final FightView fight;

    private final Cause cause;

    FightOdds(CombatRules rules, FightView fight, Cause cause) {
        this.cause = cause;
        this.rules = rules;
        this.fight = fight;
    }

    /** The same fight, as a trigger would see it. */
    public Battle after(Cause blow) {
        return new FightOdds(rules, fight, blow);
    }

    @Override
    public int triggerDamage() {
        return cause.damage();
    }

    @Override
    public int triggerMagicCost() {
        return cause.magic();
    }

    @Override
    public int round() {
        return fight.round();
    }

    @Override
    public List<? extends HeroView> heroes() {
        return Collections.unmodifiableList(fight.heroes());
    }

    @Override
    public List<? extends MonsterView> monsters() {
        return Collections.unmodifiableList(fight.monsters());
    }

    @Override
    public Content content() {
        return rules.content();
    }

    @Override
    public Blow strikeOdds(Combatant attacker, Strike strike, Combatant target) {
        return rules.formula().strike(attacker, strike, target, fight.sides().coverOf(target));
    }

    @Override
    public Blow spellOdds(Combatant caster, SpellView spell, Combatant target) {
        return rules.formula().spell(caster, spell, target, fight.sides().coverOf(target));
    }

    @Override
    public int effectiveHealing(int amount) {
        Rulebook book = rules.rulebook();
        int left = book.fadeAfter() + book.fadeRounds() - fight.round();
        return Amounts.clamp((long) amount * Math.min(left, book.fadeRounds()) / book.fadeRounds());
    }
}
