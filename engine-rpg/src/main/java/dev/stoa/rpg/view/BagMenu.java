package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.play.Adventure;
import dev.stoa.rpg.play.Outfitting;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The menu items for a hero's potions and gear, on the map and in a fight alike. */
final class BagMenu {
    private BagMenu() {}

    /** Healing comes first, so that the key for it is the same in every emergency. */
    static List<MenuItem> potions(Adventure game, Hero hero) {
        List<Potion> potions = hero.inventory().potions();
        return potions.stream()
                .distinct()
                .sorted(Comparator.<Potion, Stat>comparing(potion -> Collections.min(potion.stats()))
                        .thenComparingInt(potion -> -potion.amount()))
                .map(potion -> Menus.item(game, potion.name(), new Outfitting.Drink(hero, potion))
                        .withNote(Menus.note("x" + Collections.frequency(potions, potion)))
                        .withDetail(GoodWords.detail(game, hero, potion)))
                .toList();
    }

    static List<MenuItem> gear(Adventure game, Hero hero) {
        Stream<MenuItem> spares = hero.inventory().spares().stream().distinct().map(gear -> Menus.item(
                        game, gear.name(), new Outfitting.Equip(hero, gear))
                .withDetail(GoodWords.detail(game, hero, gear)));
        Stream<MenuItem> equipped = hero.inventory().equipment().all().stream()
                .distinct()
                .map(gear -> Menus.item(game, "Put away " + gear.name(), new Outfitting.Unequip(hero, gear))
                        .withDetail(Text.of(hero.name() + " has it equipped: " + GoodWords.figures(gear) + ".")));
        return Stream.concat(spares, equipped).toList();
    }
}
