package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.Inventory;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changing gear and drinking, on the map or on a hero's turn in a fight. */
public final class InventoryCommands {
    private InventoryCommands() {}

    static void list(Hero hero, List<Command> commands) {
        Inventory inventory = hero.inventory();
        inventory.potions().stream().distinct().forEach(potion -> commands.add(new Drink(hero, potion)));
        inventory.spares().stream().distinct().forEach(gear -> commands.add(new Equip(hero, gear)));
        inventory.equipment().all().stream().distinct().forEach(gear -> commands.add(new Unequip(hero, gear)));
    }

    static @Nullable Command find(String verb, Holding holding) {
        Hero hero = holding.hero();
        boolean carried = hero.inventory().carries(holding.good());
        if (holding.good() instanceof Gear gear) {
            if (verb.equals("unequip")) {
                return hero.inventory().equipment().all().contains(gear) ? new Unequip(hero, gear) : null;
            }
            return carried && verb.equals("equip") ? new Equip(hero, gear) : null;
        }
        return carried && verb.equals("drink") && holding.good() instanceof Potion potion
                ? new Drink(hero, potion)
                : null;
    }

    /** Such as {@code " in place of Oak Club"}, or nothing if the gear fits. */
    public static String replacing(Hero hero, Gear gear) {
        List<Gear> displaced = hero.inventory().equipment().displacedBy(gear);
        return displaced.isEmpty()
                ? ""
                : " in place of " + displaced.stream().map(Gear::name).collect(Collectors.joining(" and "));
    }

    private static void changedGear(Adventure game, Log log) {
        if (game.fight != null && game.setting().rules().gearTakesTurn()) {
            Encounters.endTurn(game, log);
        }
    }

    /** Puts on a spare. */
    public record Equip(Hero hero, Gear gear) implements Command {
        @Override
        public String id(Adventure game) {
            return Holding.id(game, "equip", hero, gear);
        }

        @Override
        public String label(Adventure game) {
            return "Equip " + hero.name() + " with " + gear.name() + replacing(hero, gear);
        }

        @Override
        public void perform(Adventure game, Log log) {
            log.say(() -> hero.name() + " equips " + gear.name() + replacing(hero, gear) + ".");
            hero.inventory().equip(gear);
            changedGear(game, log);
        }
    }

    /** Takes gear off and keeps it. */
    public record Unequip(Hero hero, Gear gear) implements Command {
        @Override
        public String id(Adventure game) {
            return Holding.id(game, "unequip", hero, gear);
        }

        @Override
        public String label(Adventure game) {
            return "Put away " + hero.name() + "'s " + gear.name();
        }

        @Override
        public void perform(Adventure game, Log log) {
            hero.inventory().unequip(gear);
            log.say(() -> hero.name() + " puts away " + gear.name() + ".");
            changedGear(game, log);
        }
    }

    /** In a fight it takes the turn. */
    public record Drink(Hero hero, Potion potion) implements Command {
        @Override
        public String id(Adventure game) {
            return Holding.id(game, "drink", hero, potion);
        }

        @Override
        public String label(Adventure game) {
            return "Have " + hero.name() + " drink " + potion.name();
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            for (Stat stat : potion.stats()) {
                if (hero.gainFrom(potion, stat) > 0) {
                    return null;
                }
            }
            return "nothing to restore";
        }

        @Override
        public void perform(Adventure game, Log log) {
            log.say(
                    Style.GAIN,
                    () -> hero.name() + " drinks " + potion.name() + ": "
                            + potion.stats().stream()
                                    .map(stat -> "+" + hero.gainFrom(potion, stat) + " " + stat.word())
                                    .collect(Collectors.joining(", "))
                            + ".");
            hero.drink(potion);
            if (game.fight != null) {
                Encounters.endTurn(game, log);
            }
        }
    }
}
