package dev.stoa.rpg.bot;

import dev.stoa.api.content.Content;
import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.InventoryCommands;
import dev.stoa.rpg.adventure.MarketCommands;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.PlayerCommands;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.adventure.SiteCommands;
import dev.stoa.rpg.content.Gear;
import dev.stoa.rpg.content.Good;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Stat;
import dev.stoa.rpg.market.PurchaseAdvisor;
import dev.stoa.rpg.party.HeroView;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What any bot does between fights, whichever way it then takes: it shops, equips, drinks and walks to a site. */
public record Errands(
        MovementCommands movement,
        MarketCommands market,
        InventoryCommands inventory,
        SiteCommands sites,
        PlayerCommands players,
        Content content) {
    private static final int MOST_CARRIED_FOR_A_FREE_POTION = 6;

    /** The percentage of health under which a hero drinks while another player leads, who may be heading for a boss. */
    private static final int FIT_TO_FOLLOW = 70;

    /** A percentage of health. */
    private static final int LOW = 35;

    @Inject
    public Errands {}

    @Nullable
    Command trade(AdventureView game, BotProfile profile) {
        if (MarketCommands.hasSpares(game)) {
            return market.sellSpares(game);
        }
        long allowance = game.allowance();
        for (List<? extends HeroView> purse : game.buyers()) {
            PurchaseAdvisor.Advice advice = new PurchaseAdvisor(
                            content,
                            wanted -> wanted.cost() <= allowance
                                    && profile.wants(wanted)
                                    && !hoards(purse.get(0), wanted))
                    .advise(purse, game.heroes(), game.market());
            if (advice != null) {
                // Other players would have to watch each purchase go by. The trader advises as the tactician buys.
                boolean allAtOnce = game.players().count() > 1
                        && profile.equals(BotProfile.TACTICIAN)
                        && market.buyAdvised(game).allowed();
                return allAtOnce
                        ? market.buyAdvised(game)
                        : market.buy(game, game.market(), advice.hero(), advice.good());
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

    /** Puts on what was found, or what another hero has put away, and then shops if this is a market. */
    public @Nullable Command outfit(AdventureView game, BotProfile profile) {
        PurchaseAdvisor advisor = new PurchaseAdvisor(content, any -> true);
        for (HeroView hero : game.ownHeroes()) {
            for (Gear gear : hero.inventory().spares()) {
                if (advisor.improves(hero, gear, game.market())) {
                    return inventory.equip(hero, gear);
                }
            }
        }
        return game.atMarket() ? trade(game, profile) : null;
    }

    /** The turn of a player who does not lead. */
    Command follow(AdventureView game, BotProfile profile) {
        return Optional.ofNullable(outfit(game, profile))
                .or(() -> Optional.ofNullable(drink(game, profile, FIT_TO_FOLLOW)))
                .orElseGet(players::done);
    }

    /** Agrees to another player's request for gold, unless it has something to buy with its own share here. */
    Command vote(AdventureView game) {
        int seat = game.players().toMove();
        long allowance = game.players().allowance(seat);
        boolean needsIt = game.atMarket()
                && PurchaseAdvisor.within(content, allowance)
                                .advise(game.players().heroesOf(seat), game.heroes(), game.market())
                        != null;
        return needsIt ? players.refuse() : players.agree();
    }

    /** Drinks what lasts at once, and what restores when a hero is below some percentage and little would be wasted. */
    public @Nullable Command drink(AdventureView game, BotProfile profile, int below) {
        if (!profile.drinks()) {
            return null;
        }
        for (HeroView hero : game.ownHeroes()) {
            for (Potion potion : hero.inventory().potions()) {
                boolean heals = potion.stats().contains(Stat.HEALTH)
                        && hero.healthPercent() < below
                        && worthwhile(potion, hero.wounds(), hero.maxHealth());
                boolean refreshes = potion.stats().contains(Stat.MAGIC)
                        && !hero.inventory().spells().isEmpty()
                        && 100L * hero.magic() < (long) below * hero.maxMagic()
                        && worthwhile(potion, hero.maxMagic() - hero.magic(), hero.maxMagic());
                if (potion.effects().isEmpty() && (potion.lasting() || heals || refreshes)) {
                    return inventory.drink(game, drinker(game, hero, potion), potion);
                }
            }
        }
        return null;
    }

    /** In a fight: the strongest potion of health, for a hero whose turn it is and who is low. */
    Optional<Command> rescue(AdventureView game) {
        HeroView hero = game.fight().hero();
        return hero.inventory().potions().stream()
                .filter(potion -> hero.healthPercent() < LOW && potion.stats().contains(Stat.HEALTH))
                .max(Comparator.comparingInt(Potion::amount))
                .map(potion -> inventory.drink(game, hero, potion));
    }

    /** What lasts goes from a shared bag to the hero whom it serves best. */
    private static HeroView drinker(AdventureView game, HeroView holder, Potion potion) {
        if (!potion.lasting() || holder.inventory().bagUsers() == 1) {
            return holder;
        }
        return Collections.max(
                game.ownHeroes(),
                Comparator.comparingInt(
                        potion.stats().contains(Stat.STRENGTH) ? HeroView::strength : HeroView::maxMagic));
    }

    private static boolean worthwhile(Potion potion, int missing, int full) {
        return missing >= Math.min(potion.amount() * 0.8, full * 0.5);
    }

    Command visit(AdventureView game, Site site, SiteAction action) {
        return game.area().party().equals(site.spot()) ? sites.use(game, action) : engage(game, site);
    }

    /** Goes to a site of any kind, and does what is done there. */
    public Command use(AdventureView game, Site site, SiteAction atShrine) {
        return switch (site.kind()) {
            case CHEST -> visit(game, site, SiteAction.OPEN);

            case EXIT -> visit(game, site, SiteAction.ONWARD);
            case SHRINE -> visit(game, site, atShrine);
            case WELL, LANDMARK ->
                game.area().party().equals(site.spot())
                        ? game.mechanics().siteCommands(game).get(0)
                        : engage(game, site);
            case MONSTERS, ELITE, BOSS, MARKET -> engage(game, site);
        };
    }

    /** Walks to a site, and fights whatever stands there or on the way. */
    Command engage(AdventureView game, Site site) {
        List<Spot> way = game.area().wayTo(site.spot());
        Site ahead = game.area().knownSite(way.get(0));
        return ahead != null && ahead.hostile()
                ? movement.step(game.area(), Direction.between(game.area().party(), ahead.spot()))
                : movement.travel(game, site.spot());
    }

    /** The party's mean, as a percentage. */
    public static int health(AdventureView game) {
        int sum = 0;
        for (HeroView hero : game.heroes()) {
            sum += hero.healthPercent();
        }
        return sum / game.heroes().size();
    }

    /** One step, in any direction. */
    Command wander(AdventureView game, Dice dice) {
        List<Direction> open = new ArrayList<>(Direction.ALL);
        open.removeIf(direction -> !MovementCommands.isOpen(game.area(), direction));
        return movement.step(game.area(), dice.pick(open));
    }

    /** Whether the party has a site's level, and some percentage of its health. */
    public static boolean isFitFor(AdventureView game, Site site, int health) {
        return game.level() >= site.level() && health(game) >= health;
    }
}
