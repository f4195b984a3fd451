package dev.stoa.rpg.adventure;

import dev.stoa.api.content.Content;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.GoodsCatalog;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.party.HeroView;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Buying and selling, on a market tile. */
public final class MarketCommands {
    /** Ends the advised spree where goods cost nothing. */
    private static final int MOST_ADVISED_FOR_A_HERO = 12;

    private final GoodsCatalog catalog;
    private final Content content;

    @Inject
    MarketCommands(GoodsCatalog catalog, Content content) {
        this.catalog = catalog;
        this.content = content;
    }

    List<Command> list(AdventureView game, Predicate<Good> wanted) {
        List<Command> commands = new ArrayList<>();
        if (game.atMarket()) {
            Market market = game.market();
            List<Good> stock = market.stock().stream().filter(wanted).toList();
            for (HeroView hero : game.ownHeroes()) {
                stock.forEach(good -> commands.add(buy(game, market, hero, good)));
                Good.distinct(hero.inventory().all(), wanted).forEach(good -> commands.add(sell(market, hero, good)));
            }
            commands.add(sellSpares(game));
            commands.add(buyAdvised(game));
        }
        return commands;
    }

    public Command buy(AdventureView view, Market market, HeroView hero, Good good) {
        Supplier<String> replacing =
                () -> good instanceof Gear gear ? hero.inventory().equipment().replacing(gear) : "";
        Supplier<String> label =
                () -> "Buy " + good.name() + " for " + hero.name() + ", " + good.cost() + " gold" + replacing.get();
        Command buy = Command.of(Command.id("buy", hero, catalog.key(good)), label, (game, log) -> {
            log.say(
                    Style.GAIN,
                    () -> hero.name()
                            + (good instanceof Gear ? " buys and equips " : " buys ")
                            + good.name()
                            + replacing.get()
                            + whatIsLeft(game, hero, good.cost()));
            handOver(game, market, hero, good);
        });
        return view.players().buying(buy.refusing(() -> market.refusal(hero, good)), good.cost());
    }

    private static void handOver(Adventure game, Market market, HeroView buyer, Good good) {
        market.sellTo(game.hero(buyer), good);
        game.players().charge(good.cost());
    }

    /** The end of the sentence for a purchase that is about to be made. */
    private static String whatIsLeft(AdventureView game, HeroView buyer, int price) {
        return game.players().sharePurse()
                ? " for " + price + " gold."
                : ", and has " + (buyer.inventory().money() - price) + " gold left.";
    }

    /** Sells one copy, a spare before an equipped one. */
    public Command sell(Market market, HeroView hero, Good good) {
        int offer = market.offerFor(good);
        Supplier<String> label = () -> "Sell " + hero.name() + "'s " + good.name() + ", " + offer + " gold";
        Command sell = Command.of(Command.id("sell", hero, catalog.key(good)), label, (game, log) -> {
            market.buyFrom(game.hero(hero), good);
            log.say(() -> hero.name() + " sells " + good.name() + " for " + offer + " gold.");
        });
        return sell.asking(() -> good instanceof Spell || !hero.inventory().carries(good)
                ? hero.name() + " is using " + good.name() + ". Sell it for " + offer + " gold?"
                : null);
    }

    /** Sells all the gear that nobody has equipped. */
    public Command sellSpares(AdventureView view) {
        Command sellAll = Command.of("sell-spares", () -> "Sell all spare gear", (game, log) -> {
            for (HeroView hero : game.ownHeroes()) {
                for (Gear gear : List.copyOf(hero.inventory().spares())) {
                    sell(game.market(), hero, gear).effect().accept(game, log);
                }
            }
        });
        return sellAll.refusing(() -> hasSpares(view) ? null : "there is none");
    }

    public static boolean hasSpares(AdventureView game) {
        for (HeroView hero : game.ownHeroes()) {
            if (!hero.inventory().spares().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Follows the trader's advice for each of the player's heroes, until there is no more within the player's share. */
    public Command buyAdvised(AdventureView view) {
        Command buyAll = Command.of("buy-advised", () -> "Buy all that the trader advises", (game, log) -> {
            plan(game).forEach((hero, goods) -> {
                goods.forEach(good -> handOver(game, game.market(), hero, good));
                log.say(
                        Style.GAIN,
                        () -> hero.name() + " buys "
                                + goods.stream().map(Good::name).collect(Collectors.joining(", ")) + ".");
            });
        });
        return buyAll.refusing(
                () -> view.ownHeroes().stream().anyMatch(hero -> advice(view, hero) != null) ? null : "nothing more");
    }

    /** The trader's next pick for a hero, if there is one. */
    public @Nullable Good advice(AdventureView game, HeroView hero) {
        return Optional.ofNullable(PurchaseAdvisor.within(content, game.allowance())
                        .advise(List.of(hero), game.heroes(), game.market()))
                .map(PurchaseAdvisor.Advice::good)
                .orElse(null);
    }

    /** All that each hero would buy by the advice, in order. It is worked out on copies of the party. */
    public Map<HeroView, List<Good>> plan(AdventureView game) {
        Market market = game.market();
        List<Hero> copies = Hero.copiesOf(game.heroes());
        Map<HeroView, List<Good>> plan = new LinkedHashMap<>();
        long allowance = game.allowance();
        for (List<? extends HeroView> purse : game.buyers()) {
            List<Hero> buyers = purse.stream()
                    .map(hero -> copies.get(game.heroes().indexOf(hero)))
                    .toList();
            for (int bought = 0; bought < MOST_ADVISED_FOR_A_HERO * buyers.size(); bought++) {
                PurchaseAdvisor.Advice advice =
                        PurchaseAdvisor.within(content, allowance).advise(buyers, copies, market);
                if (advice == null) {
                    break;
                }
                allowance -= advice.good().cost();
                int place = copies.indexOf(advice.hero());
                market.sellTo(copies.get(place), advice.good());
                plan.computeIfAbsent(game.heroes().get(place), hero -> new ArrayList<>())
                        .add(advice.good());
            }
        }
        return plan;
    }
}
