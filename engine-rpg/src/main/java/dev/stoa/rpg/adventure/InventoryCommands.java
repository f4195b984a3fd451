package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.party.InventoryView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Changing gear and drinking, on the map or on a hero's turn in a fight. */
public final class InventoryCommands {
    private final GoodsCatalog catalog;
    private final Encounters encounters;

    @Inject
    InventoryCommands(GoodsCatalog catalog, Encounters encounters) {
        this.catalog = catalog;
        this.encounters = encounters;
    }

    List<Command> list(AdventureView game) {
        List<Command> commands = new ArrayList<>();
        for (HeroView hero : game.heroesFreeToAct()) {
            InventoryView inventory = hero.inventory();
            inventory.potions().stream().distinct().forEach(potion -> commands.add(drink(hero, potion)));
            inventory.spares().stream().distinct().forEach(gear -> commands.add(equip(hero, gear)));
            inventory.equipment().all().stream().distinct().forEach(gear -> commands.add(unequip(hero, gear)));
        }
        return commands;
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
    public Command drink(HeroView hero, Potion potion) {
        Command drink = Command.of(
                Command.id("drink", hero, catalog.key(potion)),
                () -> "Have " + hero.name() + " drink " + potion.name(),
                (game, log) -> {
                    log.say(
                            Style.GAIN,
                            () -> hero.name() + " drinks " + potion.name() + ": " + gains(hero, potion) + ".");
                    game.hero(hero).drink(potion);
                    if (game.fight != null) {
                        encounters.endTurn(game, log);
                    }
                });
        return drink.refusing(() -> potion.stats().stream().anyMatch(stat -> hero.gainFrom(potion, stat) > 0)
                ? null
                : "nothing to restore");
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
