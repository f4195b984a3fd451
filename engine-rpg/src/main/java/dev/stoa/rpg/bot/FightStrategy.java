package dev.stoa.rpg.bot;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.combat.Blow;
import dev.stoa.rpg.combat.EffectResolver;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Element;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Weighs every choice of one turn by the health that it spares the party, and takes the best. */
final class FightStrategy {
    /** A potion or an ability is kept until it is worth this many of the turn's plain choices. */
    private static final double THRIFT = 1.15;

    private final AdventureView game;
    private final BotProfile profile;
    private final FightCommands commands;
    private final InventoryCommands inventory;
    private final FightView fight;
    private final HeroView hero;
    private final EffectResolver effects;
    private final ThreatAssessment threats;
    private final EffectEvaluator evaluator;
    private @Nullable Supplier<Command> best;
    private double bestValue = Double.NEGATIVE_INFINITY;

    FightStrategy(
            AdventureView game,
            BotProfile profile,
            FightCommands commands,
            InventoryCommands inventory,
            EffectResolver effects) {
        this.game = game;
        this.commands = commands;
        this.inventory = inventory;
        this.profile = profile;
        fight = game.fight();
        hero = fight.hero();
        this.effects = effects;
        threats = new ThreatAssessment(fight, effects);
        evaluator = new EffectEvaluator(fight, effects, threats);
    }

    Command choose() {
        List<Integer> targets = fight.targets();
        for (int target : targets) {
            consider(() -> commands.attack(fight, target), threats.of(threats.attack(target), target));
        }
        if (!profile.onlyAttacks()) {
            considerSpells(targets);
            hero.ability().ifPresent(this::considerAbility);
            considerPotions();
            considerGuard();
        }
        return Objects.requireNonNull(best).get();
    }

    private void consider(Supplier<Command> command, double value) {
        if (value > bestValue && command.get().allowed()) {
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
                MonsterView monster = fight.monsters().get(target);
                Blow blow = effects.spell(fight, hero, spell, monster);
                double weakening = blow.min() >= monster.health()
                        ? 0
                        : evaluator.weaken(target, spell.element().condition(), spell.reduction(), spell.rounds());
                consider(
                        () -> commands.cast(fight, spell, target),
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
        for (int target : fight.targets(ability)) {
            consider(() -> commands.use(fight, ability, target), evaluator.of(ability.effects(), target) / THRIFT);
        }
    }

    /** Between fights a potion costs no turn, so in one it is worth drinking only to stay standing. */
    private void considerPotions() {
        if (profile.drinks()) {
            for (Potion potion : hero.inventory().potions()) {
                if (potion.stats().contains(Stat.HEALTH)) {
                    consider(
                            () -> inventory.drink(hero, potion),
                            evaluator.rescue(hero, hero.gainFrom(potion, Stat.HEALTH)) / THRIFT);
                }
            }
        }
    }

    private void considerGuard() {
        if (profile.guards()) {
            commands.guard(game)
                    .ifPresent(guard -> consider(
                            () -> guard, evaluator.protect(hero, game.rules().guard())));
        }
    }
}
