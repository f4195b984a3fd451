package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * The menu items for potions and gear, on the map and in a fight alike. An item's key comes from what it is and not from
 * its place, so drinking or equipping one moves no other's key.
 */
final class InventoryMenu {
    /** None opens a page or leaves the game, and those that mean something else on the map come last. */
    private static final String KEYS = "1234567890cghjklpuwyzabefnorst";

    private final Adventure game;
    private final List<Hero> heroes;

    /** One flat list serves the whole party, since few heroes carry much. */
    InventoryMenu(Adventure game, List<Hero> heroes) {
        this.game = game;
        this.heroes = heroes;
    }

    /** The strongest healing comes first. The digits go to the potions that are met first. */
    List<MenuItem> potions() {
        List<Potion> everyKind = game.setting().catalog().goods().stream()
                .filter(Potion.class::isInstance)
                .map(Potion.class::cast)
                .sorted(Comparator.comparing(Potion::lasting)
                        .thenComparingInt(Potion::minLevel)
                        .thenComparing(InventoryMenu::mainStat))
                .toList();
        List<MenuItem> items = new ArrayList<>();
        for (Hero hero : heroes) {
            List<Potion> potions = hero.inventory().potions();
            potions.stream()
                    .distinct()
                    .sorted(Comparator.comparing(InventoryMenu::mainStat).thenComparingInt(potion -> -potion.amount()))
                    .forEach(potion -> items.add(keyed(
                            MenuItems.item(game, potion.name(), new InventoryCommands.Drink(hero, potion))
                                    .withNote(owner(hero)
                                            .then(MenuItems.note("x" + Collections.frequency(potions, potion))))
                                    .withDetail(GoodText.detail(game, hero, potion)),
                            everyKind.indexOf(potion) * heroes.size() + heroes.indexOf(hero))));
        }
        return items;
    }

    /** The key that equips something also puts it away, unless the hero has several. */
    List<MenuItem> gear() {
        List<MenuItem> items = new ArrayList<>();
        int firstKey = 0;
        for (Hero hero : heroes) {
            List<Good> owned = hero.inventory().all().stream()
                    .filter(Gear.class::isInstance)
                    .sorted(Comparator.comparing(game.setting().catalog()::key))
                    .toList();
            for (Gear gear : new LinkedHashSet<>(hero.inventory().spares())) {
                items.add(keyed(
                        MenuItems.item(game, gear.name(), new InventoryCommands.Equip(hero, gear))
                                .withNote(owner(hero))
                                .withDetail(GoodText.detail(game, hero, gear)),
                        firstKey + owned.indexOf(gear)));
            }
            for (Gear gear : new LinkedHashSet<>(hero.inventory().equipment().all())) {
                items.add(keyed(
                        MenuItems.item(game, "Put away " + gear.name(), new InventoryCommands.Unequip(hero, gear))
                                .withNote(owner(hero))
                                .withDetail(Text.of(hero.name() + " has it equipped: " + GoodText.figures(gear) + ".")),
                        firstKey + owned.lastIndexOf(gear)));
            }
            firstKey += owned.size();
        }
        return items;
    }

    private static Stat mainStat(Potion potion) {
        return Collections.min(potion.stats());
    }

    private Text owner(Hero hero) {
        return game.phase() == Adventure.Phase.FIGHT ? Text.EMPTY : Text.of(hero.name() + " ");
    }

    private static MenuItem keyed(MenuItem item, int place) {
        return place < KEYS.length() ? item.withKey(KEYS.charAt(place)) : item;
    }
}
