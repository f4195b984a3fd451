package dev.stoa.rpg.bot;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightCommands;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.adventure.MechanicCommands;
import dev.stoa.rpg.combat.CombatActions;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightOdds;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.monsters.MonsterView;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.FightAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Weighs every choice of one turn by the health that it spares the party, and takes the best. */
final class FightStrategy {
    /** A potion or an ability is kept until it is worth this many of the turn's plain choices. */
    private static final double THRIFT = 1.15;

    /** A free action that is worth this many turns is taken without asking whether another hero has a better one. */
    private static final double CLEARLY_GOOD = 1.2;

    private final AdventureView game;
    private final BotProfile profile;
    private final FightCommands commands;
    private final InventoryCommands inventory;
    private final MechanicCommands added;
    private final FightView fight;
    private final HeroView hero;
    private final CombatRules rules;
    private final FightOdds odds;
    private final ThreatAssessment threats;
    private final EffectEvaluator evaluator;
    private final TriggerEvaluator triggers;
    private final PositionEvaluator position;
    private @Nullable Supplier<Command> best;
    private double bestValue = Double.NEGATIVE_INFINITY;

    FightStrategy(
            AdventureView game,
            BotProfile profile,
            FightCommands commands,
            InventoryCommands inventory,
            MechanicCommands added) {
        this.added = added;
        this.game = game;
        this.commands = commands;
        this.inventory = inventory;
        this.profile = profile;
        fight = game.fight();
        hero = fight.hero();
        rules = game.setup().combat();
        odds = rules.in(fight);
        threats = new ThreatAssessment(fight, odds);
        evaluator = new EffectEvaluator(fight, rules, threats);
        triggers = new TriggerEvaluator(fight, odds, threats, evaluator);
        position = new PositionEvaluator(fight, rules, threats);
    }

    Command choose() {
        List<MechanicCommands.Offered<FightAction<?>>> offers = added.inFight(game);
        boolean usesOffers = !offers.isEmpty() && profile.usesMechanics() && !profile.onlyAttacks();
        Optional<Command> first =
                usesOffers ? freeAction(offers).or(() -> casterFirst(game, commands)) : casterFirst(game, commands);
        if (first.isPresent()) {
            return first.get();
        }
        List<Integer> targets = fight.targets();
        targets.forEach(this::considerAttack);
        if (!profile.onlyAttacks()) {
            considerSpells(targets);
            hero.abilities().forEach(this::considerAbility);
            considerPotions();
            considerGuard();
        }
        if (usesOffers || best == null) {
            mechanics().best(offers, true).ifPresent(rated -> consider(rated::command, rated.value()));
        }
        return best == null
                ? commands.guard(game)
                        .filter(Command::allowed)
                        .orElseThrow(() ->
                                new IllegalStateException("The mechanics leave " + hero.name() + " nothing to do."))
                : best.get();
    }

    /** Casters go first, so that the others strike what their spells have weakened. */
    static Optional<Command> casterFirst(AdventureView game, FightCommands commands) {
        FightView fight = game.fight();
        for (int place : FightCommands.waiting(game)) {
            HeroView other = fight.heroes().get(place);
            if (!other.spells().isEmpty()
                    && other.maxMagic() > fight.hero().maxMagic()
                    && commands.giveWay(fight, place).allowed()) {
                return Optional.of(commands.giveWay(fight, place));
            }
        }
        return Optional.empty();
    }

    private void considerAttack(int target) {
        if (odds.allows(CombatActions.attack(hero, fight.monsters().get(target)))) {
            consider(
                    () -> commands.attack(fight, target),
                    threats.of(threats.attack(target), target)
                            + triggers.ofBlow(Moment.ATTACK, Optional.empty(), threats.attack(target), target)
                            + ofPosition(() -> Forecast.ofBlow(rules, fight, Optional.empty(), target))
                            + evaluator.toMechanics(
                                    CombatActions.attack(hero, fight.monsters().get(target))));
        }
    }

    /** What a turn gains by changing the states of mechanics that rule the fight. */
    private double ofPosition(Supplier<Forecast.Result> forecast) {
        return fight.rulings().isEmpty() ? 0 : position.gain(forecast.get(), true);
    }

    private MechanicActionEvaluator mechanics() {
        return new MechanicActionEvaluator(game, fight, evaluator, position);
    }

    /** What takes no turn is done first, if it is worth anything. The party may have only one such action, so a hero who can do more with it goes first. */
    private Optional<Command> freeAction(List<MechanicCommands.Offered<FightAction<?>>> offers) {
        Optional<MechanicActionEvaluator.Rated> own = mechanics().best(offers, false);
        double most = Math.max(0, own.map(MechanicActionEvaluator.Rated::value).orElse(0.0));
        Optional<Command> choice = own.filter(rated -> rated.value() > 0).map(MechanicActionEvaluator.Rated::command);
        if (own.isEmpty() || fight.rulings().isEmpty() || most > CLEARLY_GOOD * threats.turn()) {
            return choice;
        }
        for (int place : FightCommands.waiting(game)) {
            FightView switched = Forecast.afterSwitch(fight, place);
            double value = MechanicActionEvaluator.of(game, switched)
                    .best(added.inFight(game, switched), false)
                    .map(MechanicActionEvaluator.Rated::value)
                    .orElse(0.0);
            if (value > most + 1 && commands.giveWay(fight, place).allowed()) {
                most = value;
                choice = Optional.of(commands.giveWay(fight, place));
            }
        }
        return choice;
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
        // Whichever spell it is, it changes the position in much the same way.
        Map<Integer, Double> turning = new HashMap<>(0);
        double price = scarcity * (best == null ? threats.turn() / 2 : bestValue) * 3 / Math.max(1, hero.maxMagic());
        for (Spell spell : hero.inventory().spellbook().strongest(rules.elements(), hero.magic())) {
            Condition condition = rules.conditionOf(spell);
            for (int target : targets) {
                MonsterView monster = fight.monsters().get(target);
                ActionView cast = CombatActions.cast(hero, spell, monster);
                if (!odds.allows(cast)) {
                    continue;
                }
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
                                + triggers.ofBlow(Moment.CAST, Optional.of(spell), blow, target)
                                + evaluator.toMechanics(cast)
                                + (fight.rulings().isEmpty()
                                        ? 0
                                        : turning.computeIfAbsent(
                                                target,
                                                any -> position.gain(
                                                        Forecast.ofBlow(rules, fight, Optional.of(spell), target),
                                                        true))));
            }
        }
    }

    private void considerAbility(Ability ability) {
        for (int target : fight.hasUseLeft(ability) ? fight.targets(ability) : List.<Integer>of()) {
            ActionView use = CombatActions.use(hero, ability, fight.monsters().get(target));
            if (odds.allows(use)) {
                double moved = ofPosition(() -> Forecast.ofAbility(rules, fight, ability, target));
                consider(() -> commands.use(fight, ability, target), (evaluator.of(use) + moved) / THRIFT);
            }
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
        if (profile.guards() && game.rules().guard() > 0 && odds.allows(CombatActions.guard(fight))) {
            consider(
                    () -> commands.guard(game).orElseThrow(),
                    evaluator.protect(hero, game.rules().guard())
                            + triggers.ofGuarding()
                            + evaluator.toMechanics(CombatActions.guard(fight)));
        }
    }
}
