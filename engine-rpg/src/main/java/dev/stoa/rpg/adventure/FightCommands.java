package dev.stoa.rpg.adventure;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.rpg.combat.CombatActions;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.HeroActions;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Modifier;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The choices of the hero whose turn it is. In ids, monsters are numbered from 1, as on the screen. */
public final class FightCommands {
    private final CombatRules rules;
    private final HeroActions actions;
    private final Encounters encounters;
    private final GoodsCatalog catalog;

    /** A hero's last spell, or else a plain attack, and whom it would be aimed at now. */
    public record LastAttack(Optional<Spell> spell, int target) {}

    private interface HeroAction {
        void perform(Fight fight, Dice dice, Log log);
    }

    @Inject
    FightCommands(CombatRules rules, HeroActions actions, Encounters encounters, GoodsCatalog catalog) {
        this.rules = rules;
        this.actions = actions;
        this.encounters = encounters;
        this.catalog = catalog;
    }

    List<Command> attacks(AdventureView game) {
        List<Command> attacks = new ArrayList<>();
        game.fight().targets().forEach(target -> attacks.add(attack(game.fight(), target)));
        return attacks;
    }

    List<Command> spells(AdventureView game, Predicate<Good> wanted) {
        FightView fight = game.fight();

        List<Command> casts = new ArrayList<>();
        for (Spell spell : fight.hero().inventory().spells()) {
            if (wanted.test(spell)) {
                fight.targets().forEach(target -> casts.add(cast(fight, spell, target)));
            }
        }
        return casts;
    }

    List<Command> abilities(AdventureView game) {
        FightView fight = game.fight();
        List<Command> uses = new ArrayList<>();
        fight.hero().abilities().forEach(ability -> fight.targets(ability)
                .forEach(target -> uses.add(use(fight, ability, target))));
        return uses;
    }

    List<Command> others(AdventureView game) {
        FightView fight = game.fight();
        List<Command> others = new ArrayList<>();
        guard(game).ifPresent(others::add);
        lastAttack(fight).ifPresent(last -> others.add(repeat(fight, last)));
        flee(game).ifPresent(others::add);
        waiting(game).forEach(hero -> others.add(giveWay(fight, hero)));
        return others;
    }

    public Command attack(FightView view, int target) {
        return turn(
                        "attack:" + (target + 1),
                        () -> "Attack " + nameOf(view, target),
                        (fight, dice, log) -> actions.attack(fight, target, dice, log))
                .refusing(() -> refusal(
                        view, CombatActions.attack(view.hero(), view.monsters().get(target))));
    }

    public Command cast(FightView view, Spell spell, int target) {
        int lacking = spell.magicCost() - view.hero().magic();
        return turn(
                        "cast:" + catalog.key(spell) + ":" + (target + 1),
                        () -> "Cast " + spell.name() + " on " + nameOf(view, target),
                        (fight, dice, log) -> actions.cast(fight, spell, target, dice, log))
                .refusing(() -> lacking > 0
                        ? "needs " + lacking + " more magic"
                        : refusal(
                                view,
                                CombatActions.cast(
                                        view.hero(), spell, view.monsters().get(target))));
    }

    public Command use(FightView view, Ability ability, int target) {
        return turn(
                        (view.hero().skills().contains(ability) ? "skill:" + ability.id() + ":" : "ability:")
                                + (target + 1),
                        () -> "Use " + ability.name() + (ability.aimed() ? " on " + nameOf(view, target) : ""),
                        (fight, dice, log) -> actions.use(fight, ability, target, dice, log))
                .refusing(() -> view.hasUseLeft(ability)
                        ? refusal(
                                view,
                                CombatActions.use(
                                        view.hero(), ability, view.monsters().get(target)))
                        : "spent for this fight");
    }

    private @Nullable String refusal(FightView view, ActionView action) {
        return view.rulings().isEmpty() ? null : rules.in(view).refusal(action).orElse(null);
    }

    /** The places of the heroes who may act before the one whose turn it is. */
    public static List<Integer> waiting(AdventureView game) {
        return game.scenario().freeOrder() ? game.fight().waiting() : List.of();
    }

    /** It takes no turn. */
    public Command giveWay(FightView view, int place) {
        HeroView hero = view.heroes().get(place);
        return Command.of(
                        "switch:" + hero.id(),
                        () -> "Let " + hero.name() + " act first",
                        (game, log) -> actions.giveWay(game.fight(), place))
                .refusing(() -> Optional.ofNullable(hero.conditions().with(Modifier.LOSES_TURN))
                        .map(Condition::name)
                        .orElse(null));
    }

    /** Nothing if the rulebook has no guarding. */
    public Optional<Command> guard(AdventureView game) {
        return game.rules().guard() == 0
                ? Optional.empty()
                : Optional.of(turn("guard", () -> "Guard", actions::guard)
                        .refusing(() -> refusal(game.fight(), CombatActions.guard(game.fight()))));
    }

    /** Nothing if the rulebook has no flight. */
    public Optional<Command> flee(AdventureView game) {
        Command flee = turn("flee", () -> "Flee", actions::flee)
                .refusing(() -> game.facingBoss() ? "not from a boss" : null)
                .asking(() -> "The monsters will recover. Try to flee?");
        return game.rules().flee() == 0 ? Optional.empty() : Optional.of(flee);
    }

    public Command repeat(FightView fight, LastAttack last) {
        Command again = again(fight, last);
        return Command.of("repeat", () -> "Repeat: " + again.label().get(), again.effect())
                .refusing(again.refusal());
    }

    /** The attack or the spell itself. */
    public Command again(FightView fight, LastAttack last) {
        return last.spell()
                .map(spell -> cast(fight, spell, last.target()))
                .orElseGet(() -> attack(fight, last.target()));
    }

    /** It turns on the weakest monster if its target has fainted. */
    public static Optional<LastAttack> lastAttack(FightView fight) {
        Optional<Spell> spell = fight.hero().inventory().spells().stream()
                .filter(known -> fight.memory().spell().equals(Optional.of(known.id())))
                .findFirst();
        Comparator<Integer> byHealth =
                Comparator.comparingInt(place -> fight.monsters().get(place).health());
        return fight.memory()
                .target()
                .map(last -> new LastAttack(
                        spell, fight.targets().contains(last) ? last : Collections.min(fight.targets(), byHealth)));
    }

    /** A command that takes the hero's turn. */
    private Command turn(String id, Supplier<String> label, HeroAction action) {
        return Command.of(id, label, (game, log) -> {
            action.perform(game.fight(), game.fightDice(), log);
            encounters.endTurn(game, log);
        });
    }

    private static String nameOf(FightView fight, int target) {
        return fight.monsters().get(target).name();
    }
}
