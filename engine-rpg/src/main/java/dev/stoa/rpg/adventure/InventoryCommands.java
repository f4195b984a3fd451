package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.combat.HeroActions;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.InventoryView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changing gear and drinking, on the map or on a hero's turn in a fight. */
public final class InventoryCommands {
    private final GoodsCatalog catalog;
    private final Encounters encounters;
    private final HeroActions actions;

    @Inject
    InventoryCommands(GoodsCatalog catalog, Encounters encounters, HeroActions actions) {
        this.actions = actions;
        this.catalog = catalog;
        this.encounters = encounters;
    }

    List<Command> list(AdventureView game, Predicate<Good> wanted) {
        List<Command> commands = new ArrayList<>();
        for (HeroView hero : game.drinkers()) {
            InventoryView inventory = hero.inventory();
            Good.distinct(inventory.potions(), potion -> wanted.test(potion) && mayTake(game, hero, potion))
                    .forEach(potion -> commands.add(drink(game, hero, potion)));
            if (game.heroesFreeToAct().contains(hero)) {
                Good.distinct(inventory.spares(), wanted).forEach(gear -> commands.add(equip(hero, gear)));
                Good.distinct(inventory.equipment().all(), wanted).forEach(gear -> commands.add(unequip(hero, gear)));
            }
        }
        return commands;
    }

    /** A potion with effects is used by the hero whose turn it is, and handed to nobody. */
    public static boolean mayTake(AdventureView game, HeroView hero, Potion potion) {
        return potion.effects().isEmpty() || game.heroesFreeToAct().contains(hero);
    }

    /** All the ways to hand something over, on the map. */
    List<Command> gifts(AdventureView game) {
        List<Command> commands = new ArrayList<>();
        for (HeroView from : game.ownHeroes()) {
            for (Good good : givable(from)) {
                game.heroes().stream()
                        .filter(to -> !to.equals(from))
                        .forEach(to -> commands.add(give(game, from, good, to)));
            }
        }
        return commands;
    }

    /** What a hero has that is not in a shared bag already. */
    public static List<Good> givable(HeroView hero) {
        return hero.inventory().bagUsers() > 1
                ? Stream.<Good>concat(hero.inventory().equipment().all().stream(), hero.spells().stream())
                        .distinct()
                        .toList()
                : List.of();
    }

    /** Gear is equipped at once, so it cannot be given to another player's hero. */
    public Command give(AdventureView view, HeroView from, Good good, HeroView to) {
        return Command.of(
                        Command.id("give", from, catalog.key(good)) + ":" + to.id(),
                        () -> "Give " + from.name() + "'s " + good.name() + " to " + to.name(),
                        (game, log) -> {
                            if (good instanceof Gear gear) {
                                game.hero(from).inventory().unequip(gear);
                                game.hero(to).inventory().equip(gear);
                            } else {
                                game.hero(from).inventory().remove(good);
                                game.hero(to).inventory().add(good);
                            }
                            log.say(() -> from.name() + " gives " + good.name() + " to " + to.name() + ".");
                        })
                .refusing(() -> {
                    if (good instanceof Spell) {
                        return to.inventory().owns(good) ? "already known" : null;
                    }
                    return view.ownHeroes().contains(to) ? null : "put it away for them to equip";
                });
    }

    /** Puts on a spare. */
    public Command equip(HeroView hero, Gear gear) {
        Supplier<String> what = () -> gear.name() + hero.inventory().equipment().replacing(gear);
        return Command.of(
                Command.id("equip", hero, catalog.key(gear)),
                () -> "Equip " + hero.name() + " with " + what.get(),
                (game, log) -> {
                    log.say(() -> hero.name() + " equips " + what.get() + ".");
                    game.hero(hero).inventory().equip(gear);
                    changedGear(game, log);
                });
    }

    /** Takes gear off and keeps it. */
    public Command unequip(HeroView hero, Gear gear) {
        return Command.of(
                Command.id("unequip", hero, catalog.key(gear)),
                () -> "Put away " + hero.name() + "'s " + gear.name(),
                (game, log) -> {
                    game.hero(hero).inventory().unequip(gear);
                    log.say(() -> hero.name() + " puts away " + gear.name() + ".");
                    changedGear(game, log);
                });
    }

    /** In a fight it takes the turn. */
    public Command drink(AdventureView view, HeroView hero, Potion potion) {
        Command drink = Command.of(
                Command.id("drink", hero, catalog.key(potion)),
                () -> "Have " + hero.name() + (potion.stats().isEmpty() ? " use " : " drink ") + potion.name(),
                (game, log) -> {
                    if (!potion.stats().isEmpty()) {
                        log.say(
                                Style.GAIN,
                                () -> hero.name() + " drinks " + potion.name() + ": " + gains(hero, potion) + ".");
                    }
                    game.hero(hero).drink(potion);
                    if (!potion.effects().isEmpty()) {
                        actions.use(game.fight(), potion, game.fightDice(), log);
                    }
                    if (game.fight != null) {
                        encounters.endTurn(game, log);
                    }
                });
        return drink.refusing(() -> {
            if (!potion.effects().isEmpty()) {
                return view.phase() == AdventureView.Phase.FIGHT ? null : "only in a fight";
            }
            return potion.stats().stream().anyMatch(stat -> hero.gainFrom(potion, stat) > 0)
                    ? null
                    : "nothing to restore";
        });
    }

    private static String gains(HeroView hero, Potion potion) {
        return potion.stats().stream()
                .map(stat -> "+" + hero.gainFrom(potion, stat) + " " + stat.word())
                .collect(Collectors.joining(", "));
    }

    private void changedGear(Adventure game, Log log) {
        if (game.fight != null && game.rules().gearTakesTurn()) {
            encounters.endTurn(game, log);
        }
    }
}
