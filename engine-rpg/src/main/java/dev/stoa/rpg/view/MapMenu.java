package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MarketCommands;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.ShortestPaths;
import dev.stoa.rpg.world.Site;
import dev.stoa.rpg.world.Spot;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What the party can do on the map, with the most pressing thing first. */
record MapMenu(
        MovementCommands movement, MarketCommands market, InventoryMenu bag, SiteText siteText, GoodText goodText) {
    @Inject
    MapMenu {}

    /** The monsters one step away, the mildest first. */
    static List<Site> fightsAtHand(AreaView area) {
        return area.knownSites().stream()
                .filter(site -> site.hostile() && site.spot().stepsTo(area.party()) == 1)
                .sorted(Comparator.comparing(Site::kind))
                .toList();
    }

    Menu menu(AdventureView game) {
        AreaView area = game.area();
        List<MenuItem> items = new ArrayList<>();
        for (Site site : fightsAtHand(area)) {
            Command step = movement.step(area, Direction.between(area.party(), site.spot()));
            MenuItem fight =
                    MenuItems.item("Fight the " + site.kind().word(), step).withDetail(siteText.detail(site));
            items.add(items.isEmpty() ? fight.withKey('f') : fight);
        }
        SiteAction.here(game).forEach(command -> items.add(atSite(game, command)));
        if (game.atMarket()) {
            items.addAll(new MarketMenu(game, market, goodText).items());
        }
        if (game.charted()) {
            items.add(explore(area));
            items.add(travel(area));
        }
        items.add(MenuItems.submenu("Drink", bag.potions(game), "no potions")
                .stayingOpen()
                .withKey('d'));
        items.add(MenuItems.submenu("Equip", bag.gear(game), "no gear")
                .stayingOpen()
                .withKey('e'));
        return new Menu(game.atMarket() ? "Market" : "On the road", items);
    }

    private MenuItem explore(AreaView area) {
        Command explore = movement.explore(area);
        MenuItem item = MenuItems.item("Explore", explore)
                .withKey('x')
                .withDetail(
                        Text.of(
                                "Walks to the nearest thing not yet seen, or else to the next monsters. It never starts a fight."));
        String refusal = explore.refusal().get();
        return refusal == null
                ? item
                : item.disabled(refusal
                        + (MovementCommands.obstacle(area).isEmpty() ? "; press n to go on" : "; press f to fight"));
    }

    private MenuItem atSite(AdventureView game, SiteAction kind) {
        char key =
                switch (kind) {
                    case OPEN, OFFER -> 'o';
                    case REST -> 'r';
                    case ONWARD -> 'n';
                };
        Command command = kind.toCommand(game);
        return MenuItems.item(command.label().get(), command)
                .withKey(key)
                .withDetail(Text.of(siteText.terms(kind, Objects.requireNonNull(game.here()))));
    }

    private MenuItem travel(AreaView area) {
        ShortestPaths routes = area.routes();
        List<MenuItem> places = MovementCommands.destinations(area).stream()
                .sorted(Comparator.comparing((Spot goal) -> area.knownSite(goal) != null)
                        .thenComparingInt(goal -> routes.reaches(goal) ? routes.stepsTo(goal) : Integer.MAX_VALUE))
                .map(goal -> destination(area, goal))
                .toList();
        return MenuItem.submenu("Travel", MenuItems.numbered(places))
                .withKey('t')
                .withDetail(Text.of("Goes straight to the market or another known place."));
    }

    private MenuItem destination(AreaView area, Spot goal) {
        Site site = area.knownSite(goal);
        Command travel = movement.travel(area, goal);
        String name = site == null
                ? "Market"
                : RulesText.capital(site.kind().word()) + (site.hostile() ? ", level " + site.level() : "");
        return MenuItems.item(name, travel)
                .withNote(MenuItems.note(
                        travel.allowed() ? RulesText.count(area.routes().stepsTo(goal), "step") : ""))
                .withDetail(site == null ? Text.of("Travel is safe, and costs nothing.") : siteText.detail(site));
    }
}
