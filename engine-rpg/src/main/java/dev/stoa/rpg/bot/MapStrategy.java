package dev.stoa.rpg.bot;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.adventure.MarketCommands;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.AutoExplorer;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.ShortestPaths;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays between fights: drinks, shops, loots and rests, and then looks for the next fight. */
final class MapStrategy {
    /** Percentages of the party's health. */
    private static final int WEARY = 50;

    private static final int FIT = 75;
    private static final int FIT_FOR_BOSS = 88;

    private static final int MOST_CARRIED_FOR_A_FREE_POTION = 6;

    private final MovementCommands movement;
    private final MarketCommands market;
    private final InventoryCommands inventory;
    private final Content content;

    @Inject
    MapStrategy(MovementCommands movement, MarketCommands market, InventoryCommands inventory, Content content) {
        this.content = content;
        this.movement = movement;
        this.market = market;
        this.inventory = inventory;
    }

    Command choose(AdventureView game, BotProfile profile, Dice dice) {
        Command command = game.atMarket() ? trade(game, profile) : null;
        if (command == null && game.charted()) {
            return journey(game, profile);
        }
        if (command == null) {
            command = drink(game, profile, WEARY);
        }
        return command == null ? wander(game, dice) : command;
    }

    private Command wander(AdventureView game, Dice dice) {
        List<Command> steps = movement.steps(game);
        steps.removeIf(step -> !step.allowed());
        return dice.pick(steps);
    }

    private @Nullable Command trade(AdventureView game, BotProfile profile) {
        Command sellSpares = market.sellSpares(game);
        if (sellSpares.allowed()) {
            return sellSpares;
        }
        for (HeroView hero : game.heroes()) {
            Good good = new PurchaseAdvisor(content, wanted -> profile.wants(wanted) && !hoards(hero, wanted))
                    .advise(hero, game.heroes(), game.stage().market());
            if (good != null) {
                return market.buy(game.stage().market(), hero, good);
            }
        }
        return null;
    }

    /** The bot drinks only after it has shopped, so free potions would keep it shopping for ever. */
    private static boolean hoards(HeroView hero, Good good) {
        return good instanceof Potion potion
                && potion.lasting()
                && potion.cost() == 0
                && hero.inventory().potions().size() >= MOST_CARRIED_FOR_A_FREE_POTION;
    }

    /** Drinks what lasts at once, and what restores when a hero is below some percentage and little would be wasted. */
    private @Nullable Command drink(AdventureView game, BotProfile profile, int below) {
        if (!profile.drinks()) {
            return null;
        }
        for (HeroView hero : game.heroes()) {
            for (Potion potion : hero.inventory().potions()) {
                boolean heals = potion.stats().contains(Stat.HEALTH)
                        && hero.healthPercent() < below
                        && worthwhile(potion, hero.wounds(), hero.maxHealth());
                boolean refreshes = potion.stats().contains(Stat.MAGIC)
                        && !hero.inventory().spells().isEmpty()
                        && 100L * hero.magic() < (long) below * hero.maxMagic()
                        && worthwhile(potion, hero.maxMagic() - hero.magic(), hero.maxMagic());
                if (potion.effects().isEmpty() && (potion.lasting() || heals || refreshes)) {
                    return inventory.drink(game, hero, potion);
                }
            }
        }
        return null;
    }

    private static boolean worthwhile(Potion potion, int missing, int full) {
        return missing >= Math.min(potion.amount() * 0.8, full * 0.5);
    }

    private Command journey(AdventureView game, BotProfile profile) {
        AreaView area = game.area();
        ShortestPaths routes = area.routes();
        List<Site> sites = area.knownSites().stream()
                .filter(site -> routes.reaches(site.spot()))
                .toList();
        Site chest = first(sites, Site.Kind.CHEST);
        if (chest != null) {
            return visit(game, chest, SiteAction.OPEN);
        }
        if (routes.nearest(spot -> AutoExplorer.edgeOfFog(area, spot) && !hostile(area.knownSite(spot))) != null) {
            return movement.explore(area);
        }
        Site next = nextFight(game, sites);
        Command preparation = prepare(game, profile, sites, next);
        if (preparation != null) {
            return preparation;
        }
        return next == null
                ? visit(game, Objects.requireNonNull(first(sites, Site.Kind.EXIT)), SiteAction.ONWARD)
                : engage(game, next);
    }

    /** The weakest band, then an elite one while the party is fit for it, and last the boss. */
    private static @Nullable Site nextFight(AdventureView game, List<Site> sites) {
        Site band = first(sites, Site.Kind.MONSTERS);
        Site elite = first(sites, Site.Kind.ELITE);
        Site boss = first(sites, Site.Kind.BOSS);
        boolean daring = elite != null
                && boss != null
                && health(game) >= FIT
                && game.level() >= elite.level()
                && elite.foes().get(0).wounds() == 0;
        if (daring
                && (band == null || game.level() > Objects.requireNonNull(elite).level())) {
            return elite;
        }
        return band == null ? boss : band;
    }

    /** Rests, drinks and shops before a fight, or uses up the shrines before leaving. */
    private @Nullable Command prepare(AdventureView game, BotProfile profile, List<Site> sites, @Nullable Site next) {
        boolean major = next == null || next.kind() == Site.Kind.BOSS;
        List<Site> shrines =
                sites.stream().filter(site -> site.kind() == Site.Kind.SHRINE).toList();
        if (!shrines.isEmpty()) {
            if (major && shrines.size() > 1) {
                return visit(game, shrines.get(0), SiteAction.OFFER);
            }
            if (health(game) < (major ? FIT_FOR_BOSS : WEARY)) {
                return visit(game, shrines.get(0), SiteAction.REST);
            }
            if (next == null) {
                return visit(game, shrines.get(0), SiteAction.OFFER);
            }
        }
        Command drink = drink(game, profile, major ? FIT : WEARY + 10);
        if (drink != null || next == null) {
            return drink;
        }
        return trade(game, profile) == null
                ? null
                : movement.travel(game.area(), game.area().market().orElseThrow());
    }

    private Command visit(AdventureView game, Site site, SiteAction command) {
        return game.area().party().equals(site.spot())
                ? command.toCommand(game)
                : movement.travel(game.area(), site.spot());
    }

    private Command engage(AdventureView game, Site site) {
        for (Direction direction : Direction.ALL) {
            if (direction.from(game.area().party()).equals(site.spot())) {
                return movement.step(game.area(), direction);
            }
        }
        return movement.travel(game.area(), site.spot());
    }

    private static boolean hostile(@Nullable Site site) {
        return site != null && site.hostile();
    }

    /** The site of a kind that has the lowest level. */
    private static @Nullable Site first(List<Site> sites, Site.Kind kind) {
        return sites.stream()
                .filter(site -> site.kind() == kind)
                .min(Comparator.comparingInt(Site::level))
                .orElse(null);
    }

    private static int health(AdventureView game) {
        return game.heroes().stream().mapToInt(HeroView::healthPercent).sum()
                / game.heroes().size();
    }
}
