package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.market.Market;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.Hero;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Buying and selling, on a market tile. */
public final class MarketCommands {
    private MarketCommands() {}

    static void list(Adventure game, List<Command> commands) {
        if (game.atMarket()) {
            for (Hero hero : game.heroes) {
                game.stage().market().stock().forEach(good -> commands.add(new Buy(hero, good)));
                hero.inventory().all().stream().distinct().forEach(good -> commands.add(new Sell(hero, good)));
            }
            commands.add(new SellSpares());
            commands.add(new BuyAdvised());
        }
    }

    static @Nullable Command find(Adventure game, String verb, String object) {
        if (!game.atMarket()) {
            return null;
        }
        if (verb.equals("sell-spares")) {
            return object.isEmpty() ? new SellSpares() : null;
        }
        if (verb.equals("buy-advised")) {
            return object.isEmpty() ? new BuyAdvised() : null;
        }
        Holding holding = Holding.parse(game, object);
        if (holding == null) {
            return null;
        }
        if (verb.equals("buy")) {
            return game.stage().market().sells(holding.good()) ? new Buy(holding.hero(), holding.good()) : null;
        }
        return holding.hero().inventory().owns(holding.good()) ? new Sell(holding.hero(), holding.good()) : null;
    }

    private static void buy(Hero hero, Good good, Market market) {
        market.sellTo(hero, good);
        if (good instanceof Gear gear) {
            hero.inventory().equip(gear);
        }
    }

    /** Gear is equipped as it is bought. */
    public record Buy(Hero hero, Good good) implements Command {
        @Override
        public String id(Adventure game) {
            return Holding.id(game, "buy", hero, good);
        }

        @Override
        public String label(Adventure game) {
            return "Buy " + good.name() + " for " + hero.name() + ", " + good.cost() + " gold"
                    + (good instanceof Gear gear ? InventoryCommands.replacing(hero, gear) : "");
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            return game.stage().market().refusal(hero, good);
        }

        @Override
        public void perform(Adventure game, Log log) {
            log.say(
                    Style.GAIN,
                    () -> hero.name() + " buys "
                            + (good instanceof Gear gear
                                    ? "and equips " + gear.name() + InventoryCommands.replacing(hero, gear)
                                    : good.name())
                            + ", and has " + (hero.inventory().money() - good.cost()) + " gold left.");
            buy(hero, good, game.stage().market());
        }
    }

    /** Follows the trader's advice for every hero until there is no more. */
    public record BuyAdvised() implements Command {
        /** Ends the spree where goods cost nothing. */
        private static final int MOST_FOR_A_HERO = 12;

        private static final PurchaseAdvisor ADVISOR = new PurchaseAdvisor(good -> true);

        /** The trader's next pick for a hero, if there is one. */
        public static @Nullable Good advice(Adventure game, Hero hero) {
            return ADVISOR.advise(hero, game.heroes(), game.stage().market());
        }

        /** All that each hero would buy, in order. It is worked out on copies of the party. */
        public static Map<Hero, List<Good>> plan(Adventure game) {
            Setting setting = game.setting();
            Market market = game.stage().market();
            List<Hero> copies = game.heroes.stream()
                    .map(hero -> Hero.restore(
                            hero.save(setting.catalog()), setting.content(), setting.catalog(), setting.rules()))
                    .toList();
            Map<Hero, List<Good>> plan = new LinkedHashMap<>();
            for (Hero copy : copies) {
                List<Good> goods = new ArrayList<>();
                for (Good good = ADVISOR.advise(copy, copies, market);
                        good != null && goods.size() < MOST_FOR_A_HERO;
                        good = ADVISOR.advise(copy, copies, market)) {
                    buy(copy, good, market);
                    goods.add(good);
                }
                if (!goods.isEmpty()) {
                    plan.put(game.heroes.get(copies.indexOf(copy)), goods);
                }
            }
            return plan;
        }

        @Override
        public String id(Adventure game) {
            return "buy-advised";
        }

        @Override
        public String label(Adventure game) {
            return "Buy all that the trader advises";
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            return game.heroes.stream().anyMatch(hero -> advice(game, hero) != null) ? null : "nothing more";
        }

        @Override
        public void perform(Adventure game, Log log) {
            plan(game).forEach((hero, goods) -> {
                goods.forEach(good -> buy(hero, good, game.stage().market()));
                log.say(
                        Style.GAIN,
                        () -> hero.name() + " buys "
                                + goods.stream().map(Good::name).collect(Collectors.joining(", ")) + ".");
            });
        }
    }

    /** Sells one copy, a spare before an equipped one. */
    public record Sell(Hero hero, Good good) implements Command {
        @Override
        public String id(Adventure game) {
            return Holding.id(game, "sell", hero, good);
        }

        @Override
        public String label(Adventure game) {
            return "Sell " + hero.name() + "'s " + good.name() + ", "
                    + game.stage().market().offerFor(good) + " gold";
        }

        @Override
        public @Nullable String question(Adventure game) {
            boolean inUse = good instanceof Spell || !hero.inventory().carries(good);
            return inUse
                    ? hero.name() + " is using " + good.name() + ". Sell it for "
                            + game.stage().market().offerFor(good) + " gold?"
                    : null;
        }

        @Override
        public void perform(Adventure game, Log log) {
            Market market = game.stage().market();
            market.buyFrom(hero, good);
            log.say(() -> hero.name() + " sells " + good.name() + " for " + market.offerFor(good) + " gold.");
        }
    }

    /** Sells all the gear that nobody has equipped. */
    public record SellSpares() implements Command {
        @Override
        public String id(Adventure game) {
            return "sell-spares";
        }

        @Override
        public String label(Adventure game) {
            return "Sell all spare gear";
        }

        @Override
        public @Nullable String refusal(Adventure game) {
            for (Hero hero : game.heroes) {
                if (!hero.inventory().spares().isEmpty()) {
                    return null;
                }
            }
            return "there is none";
        }

        @Override
        public void perform(Adventure game, Log log) {
            for (Hero hero : game.heroes) {
                List.copyOf(hero.inventory().spares()).forEach(gear -> new Sell(hero, gear).perform(game, log));
            }
        }
    }
}
