package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.ShortestPaths;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a region between fights: drinks, shops, loots and rests, and then looks for the next fight. */
public final class RegionStrategy implements MapStrategy {
    /** Percentages of the party's health. */
    private static final int WEARY = 50;

    private static final int FIT = 75;
    private static final int FIT_FOR_BOSS = 88;

    private final MovementCommands movement;
    private final Errands errands;

    @Inject
    RegionStrategy(MovementCommands movement, Errands errands) {
        this.movement = movement;
        this.errands = errands;
    }

    @Override
    public Command choose(AdventureView game, BotProfile profile, Dice dice) {
        Command purchase = game.atMarket() ? errands.trade(game, profile) : null;
        return purchase != null ? purchase : journey(game, profile);
    }

    @Override
    public Command byTheBook(AdventureView game, Dice dice) {
        AreaView area = game.area();
        if (area.routes().nearest(spot -> area.isEdgeOfFog(spot) && area.knownSite(spot) == null) != null) {
            return movement.explore(game);
        }
        return new NearestSite(errands, false)
                .visit(
                        game,
                        dice,
                        goal -> goal.hostile() && errands.trade(game, BotProfile.TACTICIAN) != null
                                ? Optional.of(
                                        movement.travel(game, area.market().orElseThrow()))
                                : Optional.empty());
    }

    private Command journey(AdventureView game, BotProfile profile) {
        AreaView area = game.area();
        ShortestPaths routes = area.routes();
        List<Site> sites = area.knownSites();
        sites.removeIf(site -> !routes.reaches(site.spot()));
        Site chest = first(sites, Site.Kind.CHEST);
        if (chest != null) {
            return errands.visit(game, chest, SiteAction.OPEN);
        }
        if (routes.nearest(spot -> area.isEdgeOfFog(spot) && !hostile(area.knownSite(spot))) != null) {
            return movement.explore(game);
        }
        Site next = nextFight(game, sites);
        Command preparation = prepare(game, profile, sites, next);
        if (preparation != null) {
            return preparation;
        }
        return next == null
                ? errands.visit(game, Objects.requireNonNull(first(sites, Site.Kind.EXIT)), SiteAction.ONWARD)
                : errands.engage(game, next);
    }

    /** The weakest band, then an elite one while the party is fit for it, and last the boss. */
    private static @Nullable Site nextFight(AdventureView game, List<Site> sites) {
        Site band = first(sites, Site.Kind.MONSTERS);
        Site elite = first(sites, Site.Kind.ELITE);
        Site boss = first(sites, Site.Kind.BOSS);
        boolean daring = elite != null
                && boss != null
                && Errands.health(game) >= FIT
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
                return errands.visit(game, shrines.get(0), SiteAction.OFFER);
            }
            if (Errands.health(game) < (major ? FIT_FOR_BOSS : WEARY)) {
                return errands.visit(game, shrines.get(0), SiteAction.REST);
            }
            if (next == null) {
                return errands.visit(game, shrines.get(0), SiteAction.OFFER);
            }
        }
        Command drink = errands.drink(game, profile, major ? FIT : WEARY + 10);
        if (drink != null || next == null) {
            return drink;
        }
        return errands.trade(game, profile) == null
                ? null
                : movement.travel(game, game.area().market().orElseThrow());
    }

    private static boolean hostile(@Nullable Site site) {
        return site != null && site.hostile();
    }

    /** The site of a kind that has the lowest level. */
    private static @Nullable Site first(List<Site> sites, Site.Kind kind) {
        Site lowest = null;
        for (Site site : sites) {
            if (site.kind() == kind && (lowest == null || site.level() < lowest.level())) {
                lowest = site;
            }
        }
        return lowest;
    }
}
