package dev.stoa.rpg.bot;

import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.combat.Blow;
import dev.stoa.rpg.combat.EffectResolver;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.monsters.Monster;
import dev.stoa.rpg.party.Hero;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Weighs every choice of one turn by the health that it spares the party, and takes the best. */
final class FightStrategy {
    /** A potion or an ability is kept until it is worth this many of the turn's plain choices. */
    private static final double THRIFT = 1.15;

    private final Adventure game;
    private final BotProfile profile;
    private final Fight fight;
    private final Hero hero;
    private final EffectResolver effects;
    private final ThreatAssessment threats;
    private final EffectEvaluator evaluator;
    private @Nullable Command best;
    private double bestValue = Double.NEGATIVE_INFINITY;

    FightStrategy(Adventure game, BotProfile profile) {
        this.game = game;
        this.profile = profile;
        fight = game.fight();
        hero = fight.hero();
        effects = game.setting().effects();
        threats = new ThreatAssessment(fight, effects);
        evaluator = new EffectEvaluator(fight, effects, threats);
    }

    Command choose() {
        List<Integer> targets = FightCommands.targets(fight);
        for (int target : targets) {
            consider(new FightCommands.Attack(target), threats.of(threats.attack(target), target));
        }
        if (!profile.onlyAttacks()) {
            considerSpells(targets);
            game.setting().abilityOf(hero).ifPresent(this::considerAbility);
            considerPotions();
            considerGuard();
        }
        return Objects.requireNonNull(best);
    }

    private void consider(Command command, double value) {
        if (value > bestValue && command.refusal(game) == null) {
            best = command;
            bestValue = value;
        }
    }

    private void considerSpells(List<Integer> targets) {
        // Magic is dear when it is short, and cheap against a boss, for whom it was saved.
        double scarcity = (game.facingBoss() ? 0.3 : 1) * (1.1 - (double) hero.magic() / Math.max(1, hero.maxMagic()));
        double price = scarcity * bestValue * 3 / Math.max(1, hero.maxMagic());
        for (Spell spell : strongestSpells()) {
            for (int target : targets) {
                Monster monster = fight.monsters().get(target);
                Blow blow = effects.spell(fight, hero, spell, monster);
                double weakening = blow.min() >= monster.health()
                        ? 0
                        : evaluator.weaken(target, spell.element().condition(), spell.reduction(), spell.rounds());
                consider(
                        new FightCommands.Cast(spell, target),
                        threats.of(blow, target) + weakening * blow.chance() / 100 - price * spell.magicCost());
            }
        }
    }

    /** Of each element, the strongest spell that the hero has the magic for. */
    private Collection<Spell> strongestSpells() {
        Map<Element, Spell> strongest = new EnumMap<>(Element.class);
        for (Spell spell : hero.inventory().spells()) {
            if (spell.magicCost() <= hero.magic()) {
                strongest.merge(
                        spell.element(), spell, (one, other) -> one.maxDamage() >= other.maxDamage() ? one : other);
            }
        }
        return strongest.values();
    }

    private void considerAbility(Ability ability) {
        for (int target : FightCommands.targets(fight, ability)) {
            consider(new FightCommands.Use(ability, target), evaluator.of(ability.effects(), target) / THRIFT);
        }
    }

    /** Between fights a potion costs no turn, so in one it is worth drinking only to stay standing. */
    private void considerPotions() {
        if (profile.drinks()) {
            for (Potion potion : hero.inventory().potions()) {
                if (potion.stats().contains(Stat.HEALTH)) {
                    consider(
                            new InventoryCommands.Drink(hero, potion),
                            evaluator.rescue(hero, hero.gainFrom(potion, Stat.HEALTH)) / THRIFT);
                }
            }
        }
    }

    private void considerGuard() {
        int guard = game.setting().rules().guard();
        if (profile.guards() && guard > 0) {
            consider(FightCommands.Simple.GUARD, evaluator.protect(hero, guard));
        }
    }
}
