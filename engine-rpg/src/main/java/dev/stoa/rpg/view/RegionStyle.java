package dev.stoa.rpg.view;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;

/** Rooms under fog, in which travel is free. */
public class RegionStyle implements MapStyle {
    protected static final char TRAVEL_KEY = 't';

    private final MovementCommands movement;
    private final SiteText siteText;

    @Inject
    protected RegionStyle(MovementCommands movement, SiteText siteText) {
        this.movement = movement;
        this.siteText = siteText;
    }

    @Override
    public Words words() {
        return new Words(
                "open ground",
                "x explores, and stops at danger.",
                " t travels to a known place.",
                "t travels to a shrine or the market.",
                "The boss: rest and shop first.");
    }

    @Override
    public Span tile(Span sign) {
        return sign;
    }

    @Override
    public boolean marksFog() {
        return true;
    }

    @Override
    public boolean drawsAllWalls() {
        return false;
    }

    @Override
    public List<Text> legend(AdventureView game) {
        return marksFog() ? List.of(MapGrid.key(MapGrid.FOG, "unseen")) : List.of();
    }

    @Override
    public boolean describes(AreaView area, Site site) {
        return true;
    }

    /** The market is the first place, and the others follow from the nearest. */
    @Override
    public List<MenuItem> journeys(AdventureView game) {
        AreaView area = game.area();
        List<MenuItem> places = MovementCommands.destinations(area).stream()
                .sorted(Comparator.comparingInt(goal -> area.knownSite(goal) == null
                        ? -1
                        : area.routes().reaches(goal) ? area.routes().stepsTo(goal) : Integer.MAX_VALUE))
                .map(goal -> destination(game, goal))
                .toList();
        return List.of(
                explore(game, Text.EMPTY),
                MenuItem.submenu("Travel", MenuItems.numbered(places))
                        .withKey(TRAVEL_KEY)
                        .withDetail(Text.of("Goes straight to the market or another known place.")));
    }

    private MenuItem destination(AdventureView game, Spot goal) {
        Site site = game.area().knownSite(goal);
        Command travel = movement.travel(game, goal);
        return MenuItems.item(site == null ? "Market" : siteText.name(game, site), travel)
                .withNote(MenuItems.note(
                        travel.allowed()
                                ? RulesText.count(game.area().wayTo(goal).size(), "step")
                                : ""))
                .withDetail(site == null ? Text.of("Travel is safe, and costs nothing.") : siteText.detail(game, site));
    }

    protected MenuItem explore(AdventureView game, Text cost) {
        Command explore = movement.explore(game);
        MenuItem item = MenuItems.item("Explore", explore)
                .withKey('x')
                .withDetail(MenuItems.lines(
                        Text.of(
                                "Walks to the nearest thing not yet seen, or else to the next monsters. It never starts a fight."),
                        cost));
        String refusal = explore.refusal().get();
        return refusal == null
                ? item
                : item.disabled(refusal
                        + (MovementCommands.obstacle(game.area()).isEmpty()
                                ? "; press n to go on"
                                : "; press f to fight"));
    }
}
