package dev.stoa.rpg.combat;

import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Strike;
import java.util.List;
import java.util.Optional;

/** The attack and the spell of the hero whose turn it is, in a fight or in a forecast. Each tells whether it has landed. */
final class HeroBlows {
    private HeroBlows() {}

    static boolean attack(EffectResolver resolver, int target, CombatMessage message) {
        Hero hero = resolver.fight().hero();
        Monster monster = resolver.fight().monsters().get(target);
        Blow blow = resolver.rules().in(resolver.fight()).strikeOdds(hero, Strike.PLAIN, monster);
        int damage = resolver.land(hero, blow, Optional.empty(), monster, message);
        resolver.noteAction(CombatActions.attack(hero, monster), List.of(monster));
        if (damage > 0) {
            resolver.raise(Moment.ATTACK, hero, monster, Impact.of(Optional.empty(), damage));
        }
        return damage > 0;
    }

    static boolean cast(EffectResolver resolver, Spell spell, int target, CombatMessage message) {
        Hero hero = resolver.fight().hero();
        Monster monster = resolver.fight().monsters().get(target);
        hero.drain(spell.magicCost());
        int damage = resolver.land(
                hero,
                resolver.rules().in(resolver.fight()).spellOdds(hero, spell, monster),
                Optional.of(spell),
                monster,
                message);
        resolver.noteAction(CombatActions.cast(hero, spell, monster), List.of(monster));
        if (damage == 0) {
            return false;
        }
        resolver.raise(Moment.CAST, hero, monster, Impact.of(Optional.of(spell), damage));
        if (monster.standing()) {
            Condition condition = resolver.rules().conditionOf(spell);
            monster.conditions().add(condition, spell.reduction(), spell.rounds());
            message.add(monster, () -> "is " + condition.name());
        }
        resolver.apply(hero, spell.effects(), monster, message);
        return true;
    }
}
