package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.adventure.MarketCommands;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.SiteCommands;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.world.Area;
import dev.stoa.rpg.world.AutoExplorer;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.ShortestPaths;
import dev.stoa.rpg.world.Site;
import java.util.ArrayList;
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

    /** Potions in a hero's bag, past which no more that raise a stat are bought. */
    private static final int MOST_CARRIED = 200;

    private static final int MOST_CARRIED_FOR_A_FREE_POTION = 6;

    private final BotProfile profile;

    MapStrategy(BotProfile profile) {
        this.profile = profile;
    }

    Command choose(Adventure game, Dice dice) {
        Command command = game.atMarket() ? trade(game) : null;
        if (command == null && game.setting().world().charted()) {
            return journey(game);
        }
        if (command == null) {
            command = drink(game, WEARY);
        }
        return command == null ? wander(game, dice) : command;
    }

    private @Nullable Command trade(Adventure game) {
        Command sellSpares = new MarketCommands.SellSpares();
        if (sellSpares.refusal(game) == null) {
            return sellSpares;
        }
        for (Hero hero : game.heroes()) {
            Good good = new PurchaseAdvisor(wanted -> profile.wants(wanted) && !hoards(hero, wanted))
                    .advise(hero, game.heroes(), game.stage().market());
            if (good != null) {
                return new MarketCommands.Buy(hero, good);
            }
        }
        return null;
    }

    /** The bot drinks only after it has shopped, so potions that cost little or nothing would keep it shopping for ever. */
    private static boolean hoards(Hero hero, Good good) {
        return good instanceof Potion potion
                && potion.lasting()
                && hero.inventory().potions().size()
                        >= (potion.cost() == 0 ? MOST_CARRIED_FOR_A_FREE_POTION : MOST_CARRIED);
    }

    /** Drinks what lasts at once, and what restores when a hero is below some percentage and little would be wasted. */
    private @Nullable Command drink(Adventure game, int below) {
        if (!profile.drinks()) {
            return null;
        }
        for (Hero hero : game.heroes()) {
            for (Potion potion : hero.inventory().potions()) {
                boolean heals = potion.stats().contains(Stat.HEALTH)
                        && hero.healthPercent() < below
                        && worthwhile(potion, hero.wounds(), hero.maxHealth());
                boolean refreshes = potion.stats().contains(Stat.MAGIC)
                        && !hero.inventory().spells().isEmpty()
                        && 100L * hero.magic() < (long) below * hero.maxMagic()
                        && worthwhile(potion, hero.maxMagic() - hero.magic(), hero.maxMagic());
                if (potion.lasting() || heals || refreshes) {
                    return new InventoryCommands.Drink(hero, potion);
                }
            }
        }
        return null;
    }

    private static boolean worthwhile(Potion potion, int missing, int full) {
        return missing >= Math.min(potion.amount() * 0.8, full * 0.5);
    }

    private static Command wander(Adventure game, Dice dice) {
        List<Command> steps = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            Command step = new MovementCommands.Step(direction);
            if (step.refusal(game) == null) {
                steps.add(step);
            }
        }
        return dice.pick(steps);
    }

    private Command journey(Adventure game) {
        Area area = game.area();
        ShortestPaths routes = area.routes();
        List<Site> sites = area.knownSites().stream()
                .filter(site -> routes.reaches(site.spot()))
                .toList();
        Site chest = first(sites, Site.Kind.CHEST);
        if (chest != null) {
            return visit(game, chest, SiteCommands.OPEN);
        }
        if (routes.nearest(spot -> AutoExplorer.edgeOfFog(area, spot) && !hostile(area.site(spot))) != null) {
            return new MovementCommands.Explore();
        }
        Site next = nextFight(game, sites);
        Command preparation = prepare(game, sites, next);
        if (preparation != null) {
            return preparation;
        }
        return next == null
                ? visit(game, Objects.requireNonNull(first(sites, Site.Kind.EXIT)), SiteCommands.ONWARD)
                : engage(game, next);
    }

    /** The weakest band, then an elite one while the party is fit for it, and last the boss. */
    private static @Nullable Site nextFight(Adventure game, List<Site> sites) {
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
    private @Nullable Command prepare(Adventure game, List<Site> sites, @Nullable Site next) {
        boolean major = next == null || next.kind() == Site.Kind.BOSS;
        List<Site> shrines =
                sites.stream().filter(site -> site.kind() == Site.Kind.SHRINE).toList();
        if (!shrines.isEmpty()) {
            if (major && shrines.size() > 1) {
                return visit(game, shrines.get(0), SiteCommands.OFFER);
            }
            if (health(game) < (major ? FIT_FOR_BOSS : WEARY)) {
                return visit(game, shrines.get(0), SiteCommands.REST);
            }
            if (next == null) {
                return visit(game, shrines.get(0), SiteCommands.OFFER);
            }
        }
        Command drink = drink(game, major ? FIT : WEARY + 10);
        if (drink != null || next == null) {
            return drink;
        }
        return trade(game) == null
                ? null
                : new MovementCommands.Travel(game.area().market().orElseThrow());
    }

    private static Command visit(Adventure game, Site site, SiteCommands visit) {
        return game.area().party().equals(site.spot()) ? visit : new MovementCommands.Travel(site.spot());
    }

    private static Command engage(Adventure game, Site site) {
        for (Direction direction : Direction.ALL) {
            if (direction.from(game.area().party()).equals(site.spot())) {
                return new MovementCommands.Step(direction);
            }
        }
        return new MovementCommands.Travel(site.spot());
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

    private static int health(Adventure game) {
        return game.heroes().stream().mapToInt(Hero::healthPercent).sum()
                / game.heroes().size();
    }
}
