package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MarketCommands;
import dev.stoa.rpg.content.Armor;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.content.Weapon;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.party.HeroView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Buying, selling and advice. */
final class MarketMenu {
    private final AdventureView game;
    private final MarketCommands commands;
    private final GoodText goodText;
    private final Market market;
    private final long allowance;

    MarketMenu(AdventureView game, MarketCommands commands, GoodText goodText) {
        this.game = game;
        this.commands = commands;
        this.goodText = goodText;
        market = game.market();
        allowance = game.allowance();
    }

    List<MenuItem> items() {
        List<MenuItem> selling = new ArrayList<>(forEachHero(this::belongings));
        selling.add(MenuItems.item("All spare gear", commands.sellSpares(game))
                .withKey('a')
                .withDetail(Text.of("Sells every weapon and armor that is not equipped.")));
        return List.of(
                MenuItem.submenu("Buy", forEachHero(this::shelves))
                        .withKey('b')
                        .withDetail(Text.of(
                                game.purses().rule() + PlayersText.share(game) + " Gear is equipped as it is bought.")),
                advice(),
                MenuItem.submenu("Sell", selling)
                        .withKey('s')
                        .withDetail(Text.of("The market pays " + game.rules().resale() + "% of the price.")));
    }

    /** The key for all the advice works from every row, so every row shows all that it would buy. */
    private MenuItem advice() {
        Map<HeroView, List<Good>> plan = commands.plan(game);
        List<Good> all = plan.values().stream().flatMap(List::stream).toList();
        Text total = Text.of(all.stream().mapToLong(Good::cost).sum() + "g", Style.WARNING);
        Text basket = Text.of("a buys " + RulesText.count(all.size(), "item") + " for ", Style.STRONG)
                .then(total)
                .then(":\n", Style.STRONG)
                .then(MenuItems.lines(plan.entrySet().stream()
                        .map(goods -> basket(goods.getKey(), goods.getValue()))
                        .toList()));

        List<MenuItem> items = new ArrayList<>();
        for (HeroView hero : game.ownHeroes()) {
            // What a hero should buy from a common purse depends on what the others need.
            Good good = hero.inventory().bagUsers() == 1
                    ? commands.advice(game, hero)
                    : plan.getOrDefault(hero, List.of()).stream().findFirst().orElse(null);
            if (good != null) {
                items.add(MenuItems.item(hero.name() + ": " + good.name(), commands.buy(game, market, hero, good))
                        .withNote(Text.of(good.cost() + "g", Style.WARNING))
                        .withDetail(MenuItems.lines(
                                basket, Text.of(good.name(), Style.STRONG), goodText.detail(hero, good))));
            }
        }
        items.add(MenuItems.item("Take all advice", commands.buyAdvised(game))
                .withKey('a')
                .withNote(total)
                .withDetail(basket));
        MenuItem advice = MenuItem.submenu("Advice", items);
        return (items.size() == 1 ? advice.disabled("nothing more") : advice)
                .withKey('a')
                .stayingOpen()
                .withDetail(Text.of("The trader's pick for each hero. Enter buys it and shows the next."));
    }

    private static Text basket(HeroView hero, List<Good> goods) {
        return Text.of(hero.name() + ": ", Style.INFO)
                .then(goods.stream()
                        .distinct()
                        .map(good -> good.name() + CharacterSheets.times(Collections.frequency(goods, good)))
                        .collect(Collectors.joining(", ")));
    }

    private List<MenuItem> forEachHero(Function<HeroView, List<MenuItem>> itemsOf) {
        return MenuItems.numbered(game.ownHeroes().stream()
                .map(hero -> MenuItems.submenu(hero.name(), itemsOf.apply(hero), "has nothing")
                        .stayingOpen()
                        .withNote(Text.of(
                                game.purses()
                                        .own(hero)
                                        .map(purse -> purse.money() + " gold")
                                        .orElse(""),
                                Style.WARNING))
                        .withDetail(MenuItems.lines(
                                Text.of(CharacterSheets.rank(hero) + ": attack " + hero.minDamage() + ", defence "
                                        + hero.defence()),
                                MenuItems.note(hero.inventory().all().stream()
                                        .map(Good::name)
                                        .collect(Collectors.joining(", "))))))
                .toList());
    }

    private List<MenuItem> shelves(HeroView hero) {
        return List.of(
                shelf(hero, "Weapons", Weapon.class, 'w'),
                shelf(hero, "Armor", Armor.class, 'a'),
                shelf(hero, "Potions", Potion.class, 'p'),
                shelf(hero, "Spells", Spell.class, 's'));
    }

    /** The finest goods that the hero's level allows come first, and those beyond it last. */
    private MenuItem shelf(HeroView hero, String label, Class<? extends Good> type, char key) {
        List<MenuItem> items = market.stock().stream()
                .filter(type::isInstance)
                .sorted(Comparator.comparingInt(
                        good -> good.minLevel() <= hero.level() ? -good.minLevel() : good.minLevel()))
                .map(good -> forSale(hero, good))
                .toList();
        return MenuItems.submenu(label, items, "none for sale").withKey(key).stayingOpen();
    }

    private MenuItem forSale(HeroView hero, Good good) {
        Command buy = commands.buy(game, market, hero, good);
        boolean mustAsk = good.cost() > allowance && buy.allowed();
        Text note = market.refusal(hero, good) == null
                ? price(hero, good, good.cost()).then(mustAsk ? " ask" : "", Style.DANGER)
                : Text.of(GoodText.possession(hero, good), Style.GAIN);
        return MenuItems.item(good.name(), buy)
                .withNote(note)
                .withDetail(MenuItems.lines(
                        good instanceof Spell spell ? SpellComparison.of(spell, market.stock()) : Text.EMPTY,
                        goodText.detail(hero, good)));
    }

    private List<MenuItem> belongings(HeroView hero) {
        return hero.inventory().all().stream()
                .distinct()
                .map(good -> MenuItems.item(good.name(), commands.sell(market, hero, good))
                        .withNote(price(hero, good, market.offerFor(good)))
                        .withDetail(Text.of(RulesText.capital(goodText.summary(good)))))
                .toList();
    }

    private static Text price(HeroView hero, Good good, int gold) {
        String possession = GoodText.possession(hero, good);
        return Text.of(gold + "g", Style.WARNING).then(possession.isEmpty() ? "" : " " + possession, Style.GAIN);
    }
}
