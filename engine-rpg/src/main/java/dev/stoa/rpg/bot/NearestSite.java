package dev.stoa.rpg.bot;

import dev.stoa.api.dice.Dice;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The way of the {@link ByTheBookBot} through a region: to the nearest site that it has a use for.
 *
 * @param dry whether it is short of water, and so wants little else
 */
public record NearestSite(Errands errands, boolean dry) {
    /** Percentages of health. */
    static final int WEARY = 60;

    private static final int FIT = 85;

    /** It drinks first, and then makes any {@code detour} that its goal calls for. */
    public Command visit(AdventureView game, Dice dice, Function<Site, Optional<Command>> detour) {
        Optional<Site> goal = nearest(game);
        Site.Kind kind = goal.map(Site::kind).orElse(Site.Kind.MONSTERS);
        return Optional.ofNullable(
                        kind == Site.Kind.SHRINE
                                ? null
                                : errands.drink(game, BotProfile.TACTICIAN, kind == Site.Kind.BOSS ? FIT : WEARY))
                .or(() -> goal.flatMap(detour))
                .or(() -> goal.map(site -> errands.use(game, site, SiteAction.REST)))
                .orElseGet(() -> errands.wander(game, dice));
    }

    /** The boss and the exit come when nothing else is left, or no water is. */
    private Optional<Site> nearest(AdventureView game) {
        AreaView area = game.area();
        List<Site> reached = area.knownSites().stream()
                .filter(site -> area.routes().reaches(site.spot()))
                .sorted(Comparator.comparingInt(site -> area.routes().stepsTo(site.spot())))
                .toList();
        Optional<Site> end = area.knownSites().stream()
                .filter(site -> site.kind() == Site.Kind.BOSS || site.kind() == Site.Kind.EXIT)
                .findFirst();

        boolean last = dry || reached.stream().noneMatch(site -> site.kind() == Site.Kind.MONSTERS);
        return reached.stream()
                .filter(site -> isWanted(game, site, last))
                .findFirst()
                .or(() -> end);
    }

    private boolean isWanted(AdventureView game, Site site, boolean last) {
        return switch (site.kind()) {
            case WELL -> dry;
            case MARKET -> !site.visited();
            case SHRINE -> Errands.health(game) < (last ? FIT : WEARY);
            case ELITE -> !dry && Errands.isFitFor(game, site, WEARY);
            case MONSTERS, CHEST, LANDMARK -> !dry && !site.isSight();
            case BOSS, EXIT -> false;
        };
    }
}
