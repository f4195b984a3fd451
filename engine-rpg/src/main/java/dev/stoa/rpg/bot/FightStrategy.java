package dev.stoa.rpg.bot;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.adventure.MechanicCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightOdds;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.FightAction;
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
    private final FightOdds odds;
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
        odds = rules.in(fight);
        threats = new ThreatAssessment(fight, odds);
        evaluator = new EffectEvaluator(fight, rules, threats);
        triggers = new TriggerEvaluator(fight, odds, threats, evaluator);
    }

    Command choose(List<MechanicCommands.Offered<FightAction<?>>> added) {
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
            added.forEach(this::considerAdded);
        }
        return Objects.requireNonNull(best).get();
    }

    /** The command must be allowed. */
    private void consider(Supplier<Command> command, double value) {
        if (value > bestValue || best == null) {
            best = command;
            bestValue = value;
        }
    }

    private void considerSpells(List<Integer> targets) {
        // Magic is dear when it is short, and cheap against a boss, for whom it was saved.
        double scarcity = (game.facingBoss() ? 0.3 : 1) * (1.1 - (double) hero.magic() / Math.max(1, hero.maxMagic()));
        double price = scarcity * bestValue * 3 / Math.max(1, hero.maxMagic());
        for (Spell spell : hero.inventory().spellbook().strongest(rules.elements(), hero.magic())) {
            Condition condition = rules.conditionOf(spell);
            for (int target : targets) {
                MonsterView monster = fight.monsters().get(target);
                Blow blow = odds.spellOdds(hero, spell, monster);
                double weakening = blow.min() >= monster.health()
                        ? 0
                        : evaluator.weaken(target, condition, spell.reduction(), spell.rounds());
                double more = spell.effects().isEmpty() ? weakening : weakening + evaluator.of(spell.effects(), target);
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
        for (int target : fight.memory().usesLeft(hero, ability) > 0 ? fight.targets(ability) : List.<Integer>of()) {
            consider(() -> commands.use(fight, ability, target), evaluator.of(ability.effects(), target) / THRIFT);
        }
    }

    /** Between fights a potion costs no turn, so in one its health is worth drinking only to stay standing. */
    private void considerPotions() {
        for (Potion potion : profile.drinks() ? hero.inventory().potions() : List.<Potion>of()) {
            boolean heals = potion.stats().contains(Stat.HEALTH);
            boolean acts = !potion.effects().isEmpty();
            for (HeroView drinker : heals || acts ? game.drinkers() : List.<HeroView>of()) {
                if (InventoryCommands.mayTake(game, drinker, potion)) {
                    double value = (heals ? evaluator.rescue(drinker, drinker.gainFrom(potion, Stat.HEALTH)) : 0)
                            + (acts
                                    ? evaluator.of(
                                            potion.effects(), fight.targets().get(0))
                                    : 0);
                    if (value / THRIFT > bestValue
                            && inventory.drink(game, drinker, potion).allowed()) {
                        consider(() -> inventory.drink(game, drinker, potion), value / THRIFT);
                    }
                }
            }
        }
    }

    private void considerGuard() {
        if (profile.guards() && game.rules().guard() > 0) {
            consider(
                    () -> commands.guard(game).orElseThrow(),
                    evaluator.protect(hero, game.rules().guard()) + triggers.ofGuarding());
        }
    }

    /** What takes no turn is done first, if it is worth anything. */
    private void considerAdded(MechanicCommands.Offered<FightAction<?>> offered) {
        FightAction<?> action = offered.action();
        double value = evaluator.of(action);
        if ((action.takesTurn() || value > 0) && offered.command().allowed()) {
            consider(offered::command, action.takesTurn() ? value : Double.MAX_VALUE);
        }
    }
}
