package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * The menu items for potions and gear, on the map and in a fight alike. An item's key comes from what it is and not from
 * its place, so drinking or equipping one moves no other's key. One flat list serves the whole party, since few carry much.
 */
record InventoryMenu(InventoryCommands inventory, GoodsCatalog catalog, GoodText goodText, CombatRules rules) {
    /** None opens a page or leaves the game, and those that mean something else on the map come last. */
    private static final String KEYS = "1234567890cghklpuwyzabefnorst";

    @Inject
    InventoryMenu {}

    /** The strongest healing comes first. The digits go to the potions that are met first. */
    List<MenuItem> potions(AdventureView game) {
        List<Potion> everyKind = catalog.goods().stream()
                .filter(Potion.class::isInstance)
                .map(Potion.class::cast)
                .sorted(Comparator.comparing(Potion::lasting)
                        .thenComparingInt(Potion::minLevel)
                        .thenComparing(InventoryMenu::mainStat))
                .toList();
        List<? extends HeroView> holders = game.purses().groups(game.heroesFreeToAct()).stream()
                .map(sharers -> sharers.get(0))
                .toList();
        List<MenuItem> items = new ArrayList<>();
        for (HeroView hero : holders) {
            List<Potion> potions = hero.inventory().potions();
            potions.stream()
                    .distinct()
                    .sorted(Comparator.comparing(InventoryMenu::mainStat).thenComparingInt(potion -> -potion.amount()))
                    .forEach(potion -> items.add(keyed(
                            potion(game, hero, potion)
                                    .withNote(game.purses()
                                            .own(hero)
                                            .map(bag -> owner(game, hero))
                                            .orElse(Text.EMPTY)
                                            .then(MenuItems.note("x" + Collections.frequency(potions, potion)))),
                            everyKind.indexOf(potion) * holders.size() + holders.indexOf(hero))));
        }
        return items;
    }

    /** One from a shared bag opens a list of those who could drink it. */
    private MenuItem potion(AdventureView game, HeroView holder, Potion potion) {
        if (holder.inventory().bagUsers() == 1
                || game.drinkers().size() == 1
                || (!potion.effects().isEmpty() && game.heroesFreeToAct().size() == 1)) {
            Text odds = game.phase() == AdventureView.Phase.FIGHT
                    ? new ActionPreview(rules, game.fight())
                            .of(
                                    potion.effects(),
                                    game.fight()
                                            .monsters()
                                            .get(game.fight().targets().get(0)))
                    : Text.EMPTY;
            return MenuItems.item(potion.name(), inventory.drink(game, holder, potion))
                    .withDetail(MenuItems.lines(odds, goodText.detail(holder, potion)));
        }
        MenuItem drinkers = MenuItem.submenu(
                        potion.name(),
                        game.drinkers().stream()
                                .filter(hero -> InventoryCommands.mayTake(game, hero, potion))
                                .map(hero -> MenuItems.item(hero.name(), inventory.drink(game, hero, potion))
                                        .withKey(MenuItems.digit(game.heroes().indexOf(hero)))
                                        .withNote(MenuItems.note("HP " + hero.healthPercent() + "%"))
                                        .withDetail(goodText.detail(hero, potion)))
                                .toList())
                .withDetail(MenuItems.lines(
                        Text.of(RulesText.capital(goodText.summary(potion))), MenuItems.note(potion.description())));
        return potion.effects().isEmpty() ? drinkers : drinkers.disabled("only in a fight");
    }

    /** What each hero could hand to another, and to whom. */
    List<MenuItem> gifts(AdventureView game) {
        return MenuItems.numbered(game.ownHeroes().stream()
                .flatMap(from -> InventoryCommands.givable(from).stream().map(good -> MenuItem.submenu(
                                good.name(),
                                game.heroes().stream()
                                        .filter(to -> !to.equals(from))
                                        .map(to -> MenuItems.item(
                                                        "To " + to.name(), inventory.give(game, from, good, to))
                                                .withKey(MenuItems.digit(
                                                        game.heroes().indexOf(to)))
                                                .withDetail(goodText.detail(to, good)))
                                        .toList())
                        .withNote(owner(game, from))
                        .withDetail(Text.of(RulesText.capital(goodText.summary(good))))))
                .toList());
    }

    /** The key that equips something also puts it away, unless the hero has several. */
    List<MenuItem> gear(AdventureView game) {
        List<? extends HeroView> heroes = game.heroesFreeToAct();
        List<MenuItem> items = new ArrayList<>();
        int firstKey = 0;
        for (HeroView hero : heroes) {
            List<Good> owned = hero.inventory().all().stream()
                    .filter(Gear.class::isInstance)
                    .sorted(Comparator.comparing(catalog::key))
                    .toList();
            for (Gear gear : new LinkedHashSet<>(hero.inventory().spares())) {
                items.add(keyed(
                        MenuItems.item(gear.name(), inventory.equip(hero, gear))
                                .withNote(owner(game, hero))
                                .withDetail(goodText.detail(hero, gear)),
                        firstKey + owned.indexOf(gear)));
            }
            for (Gear gear : new LinkedHashSet<>(hero.inventory().equipment().all())) {
                items.add(keyed(
                        MenuItems.item("Put away " + gear.name(), inventory.unequip(hero, gear))
                                .withNote(owner(game, hero))
                                .withDetail(Text.of(hero.name() + " has it equipped: " + goodText.summary(gear) + ".")),
                        firstKey + owned.lastIndexOf(gear)));
            }
            firstKey += owned.size();
        }
        return items;
    }

    private static Stat mainStat(Potion potion) {
        return potion.stats().stream().min(Comparator.naturalOrder()).orElse(Stat.AGILITY);
    }

    private static Text owner(AdventureView game, HeroView hero) {
        return game.phase() == AdventureView.Phase.FIGHT ? Text.EMPTY : Text.of(hero.name() + " ");
    }

    private static MenuItem keyed(MenuItem item, int place) {
        return place < KEYS.length() ? item.withKey(KEYS.charAt(place)) : item;
    }
}
