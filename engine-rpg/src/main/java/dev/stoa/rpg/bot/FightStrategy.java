package dev.stoa.rpg.bot;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Spellbook;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
    private final CombatRules rules;
    private final ThreatAssessment threats;
    private final EffectEvaluator evaluator;
    private final TriggerEvaluator triggers;
    private @Nullable Supplier<Command> best;
    private double bestValue = Double.NEGATIVE_INFINITY;

    FightStrategy(
            AdventureView game,
            BotProfile profile,
            FightCommands commands,
            InventoryCommands inventory,
            CombatRules rules) {
        this.game = game;
        this.commands = commands;
        this.inventory = inventory;
        this.profile = profile;
        fight = game.fight();
        hero = fight.hero();
        this.rules = rules;
        threats = new ThreatAssessment(fight, rules.in(fight));
        evaluator = new EffectEvaluator(fight, rules, threats);
        triggers = new TriggerEvaluator(fight, rules.in(fight), threats, evaluator);
    }

    Command choose() {
        // Casters go first, so that the others strike what their spells have weakened.
        for (int place : FightCommands.waiting(game)) {
            HeroView other = fight.heroes().get(place);
            if (!other.spells().isEmpty()
                    && other.maxMagic() > hero.maxMagic()
                    && commands.giveWay(fight, place).allowed()) {
                return commands.giveWay(fight, place);
            }
        }
        List<Integer> targets = fight.targets();
        for (int target : targets) {
            consider(
                    () -> commands.attack(fight, target),
                    threats.of(threats.attack(target), target)
                            + triggers.ofBlow(Moment.ATTACK, Optional.empty(), threats.attack(target), target));
        }
        if (!profile.onlyAttacks()) {
            considerSpells(targets);
            hero.abilities().forEach(this::considerAbility);
            considerPotions();
            considerGuard();
        }
        return Objects.requireNonNull(best).get();
    }

    private void consider(Supplier<Command> command, double value) {
        if ((value > bestValue || best == null) && command.get().allowed()) {
            best = command;
            bestValue = value;
        }
    }

    private void considerSpells(List<Integer> targets) {
        // Magic is dear when it is short, and cheap against a boss, for whom it was saved.
        double scarcity = (game.facingBoss() ? 0.3 : 1) * (1.1 - (double) hero.magic() / Math.max(1, hero.maxMagic()));
        double price = scarcity * bestValue * 3 / Math.max(1, hero.maxMagic());
        for (Spell spell : Spellbook.strongest(hero, rules.elements(), known -> known.magicCost() <= hero.magic())) {
            for (int target : targets) {
                MonsterView monster = fight.monsters().get(target);
                Blow blow = rules.in(fight).spellOdds(hero, spell, monster);
                double weakening = blow.min() >= monster.health()
                        ? 0
                        : evaluator.weaken(target, rules.conditionOf(spell), spell.reduction(), spell.rounds());
                double more = weakening + evaluator.of(spell.effects(), target);
                consider(
                        () -> commands.cast(fight, spell, target),
                        threats.of(blow, target)
                                + more * blow.chance() / 100
                                - price * spell.magicCost()
                                + triggers.ofBlow(Moment.CAST, Optional.of(spell), blow, target));
            }
        }
    }

    private void considerAbility(Ability ability) {
        for (int target : fight.targets(ability)) {
            consider(() -> commands.use(fight, ability, target), evaluator.of(ability.effects(), target) / THRIFT);
        }
    }

    /** Between fights a potion costs no turn, so in one its health is worth drinking only to stay standing. */
    private void considerPotions() {
        for (Potion potion : profile.drinks() ? hero.inventory().potions() : List.<Potion>of()) {
            boolean heals = potion.stats().contains(Stat.HEALTH);
            for (HeroView drinker : game.drinkers()) {
                if ((heals || !potion.effects().isEmpty()) && InventoryCommands.mayTake(game, drinker, potion)) {
                    double value = (heals ? evaluator.rescue(drinker, drinker.gainFrom(potion, Stat.HEALTH)) : 0)
                            + evaluator.of(potion.effects(), fight.targets().get(0));
                    consider(() -> inventory.drink(game, drinker, potion), value / THRIFT);
                }
            }
        }
    }

    private void considerGuard() {
        if (profile.guards()) {
            commands.guard(game)
                    .ifPresent(guard -> consider(
                            () -> guard, evaluator.protect(hero, game.rules().guard()) + triggers.ofGuarding()));
        }
    }
}
