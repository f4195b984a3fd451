package dev.stoa.rpg.mechanics.road;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.bot.BotProfile;
import dev.stoa.rpg.bot.Errands;
import dev.stoa.rpg.bot.MapStrategy;
import dev.stoa.rpg.bot.NearestSite;
import dev.stoa.rpg.content.Road;
import dev.stoa.rpg.content.RoadMap;
import dev.stoa.rpg.mechanics.relics.RelicAdvice;
import dev.stoa.rpg.mechanics.water.WaterAdvice;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Plays a road between fights: it goes for what pays most for its water and wounds, for as long as it can still reach more water. */
public record RoadStrategy(Errands errands, WaterAdvice advice, RelicAdvice relics) implements MapStrategy {
    /** Percentages of the party's health. */
    private static final int WEARY = 55;

    private static final int FIT = 80;
    /** The percentage of its water under which the bot that plays by the book looks for more. */
    private static final int LOW_WATER = 35;

    private static final double LEAST_RATE_ON_A_KNOWN_MAP = 0.8;

    @Inject
    public RoadStrategy {}

    @Override
    public Command byTheBook(AdventureView game, Dice dice) {
        return new NearestSite(errands, advice.percent(game) < LOW_WATER).visit(game, dice, goal -> Optional.empty());
    }

    @Override
    public Command choose(AdventureView game, BotProfile profile, Dice dice) {
        Command chore = game.atMarket() ? relics.purchase(game, profile).orElse(null) : null;
        chore = chore == null ? errands.outfit(game, profile) : chore;
        if (chore != null) {
            return chore;
        }
        Site goal = goal(game);
        Command drink = errands.drink(
                game, profile, goal.kind() == Site.Kind.BOSS || goal.kind() == Site.Kind.ELITE ? FIT : WEARY);
        if (drink != null && goal.kind() != Site.Kind.SHRINE && goal.kind() != Site.Kind.EXIT) {
            return drink;
        }
        return errands.use(game, goal, Errands.health(game) < FIT ? SiteAction.REST : SiteAction.OFFER);
    }

    private Site goal(AdventureView game) {
        AreaView area = game.area();
        List<Site> sites = area.knownSites();
        Site end = sites.stream()
                .filter(site -> site.kind() == Site.Kind.BOSS || site.kind() == Site.Kind.EXIT)
                .findFirst()
                .orElseThrow();
        Site best = null;
        // On a map that is known whole, every prize is in view, and the far ones are not worth their fights.
        double bestRate =
                game.scenario().road().flatMap(Road::map).filter(RoadMap::known).isPresent()
                        ? LEAST_RATE_ON_A_KNOWN_MAP
                        : 0;
        for (Site site : sites) {
            double worth = worth(game, site, end);
            List<Spot> way = worth > 0 ? area.wayTo(site.spot()) : List.of();
            if (worth > 0
                    && (!way.isEmpty() || site.spot().equals(area.party()))
                    && advice.isAffordable(game, site, way.size(), sites, end)) {
                double rate =
                        worth / (way.size() + 4 + area.bandsOn(way).size() * (Errands.health(game) < WEARY ? 20 : 4));
                if (rate > bestRate) {
                    best = site;
                    bestRate = rate;
                }
            }
        }
        return best != null ? best : end;
    }

    /** On a scale on which an event is worth 10. */
    private double worth(AdventureView game, Site site, Site end) {
        int health = Errands.health(game);
        int water = advice.percent(game);
        boolean leaving = end.kind() == Site.Kind.EXIT;
        boolean atBoss = game.area().routes().reaches(end.spot());
        return switch (site.kind()) {
            case LANDMARK -> site.isEvent() ? 10 : 0;
            case CHEST -> 8;
            case ELITE ->
                Errands.isFitFor(game, site, FIT - 10) && site.foes().get(0).wounds() == 0 ? 16 : 0;
            case SHRINE -> shrine(health, atBoss, leaving);
            case WELL -> water < 45 && !leaving ? 60 - water : 0;
            case MARKET ->
                site.visited()
                        ? 0
                        : water < 60
                                        || game.money()
                                                > 150L
                                                        * game.level()
                                                        * game.heroes().size()
                                ? 25
                                : 0;
            case MONSTERS -> game.level() < end.level() && !leaving ? 3 : 0;
            case BOSS, EXIT -> 0;
        };
    }

    private static double shrine(int health, boolean atBoss, boolean leaving) {
        return health < WEARY || (atBoss && health < FIT) ? 100 - health : leaving ? 4 : 0;
    }
}
