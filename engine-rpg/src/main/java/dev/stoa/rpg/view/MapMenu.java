package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.SiteCommands;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.ShortestPaths;
import dev.stoa.rpg.world.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What the party can do on the map, with the most pressing thing first. */
final class MapMenu {
    private final Adventure game;

    MapMenu(Adventure game) {
        this.game = game;
    }

    /** The steps that would start a fight, the mildest first. */
    static List<MovementCommands.Step> fightsAtHand(Adventure game) {
        return game.area().knownSites().stream()
                .filter(site ->
                        site.hostile() && site.spot().stepsTo(game.area().party()) == 1)
                .sorted(Comparator.comparing(Site::kind))
                .map(site ->
                        new MovementCommands.Step(Direction.between(game.area().party(), site.spot())))
                .toList();
    }

    Menu menu() {
        List<MenuItem> items = new ArrayList<>();
        for (MovementCommands.Step step : fightsAtHand(game)) {
            Site site = Objects.requireNonNull(step.ahead(game));
            MenuItem fight = MenuItems.item(game, "Fight the " + site.kind().word(), step)
                    .withDetail(SiteText.detail(game, site));
            items.add(items.isEmpty() ? fight.withKey('f') : fight);
        }
        SiteCommands.here(game).forEach(visit -> items.add(visit(visit)));
        if (game.atMarket()) {
            items.addAll(new MarketMenu(game).items());
        }
        if (game.setting().world().charted()) {
            items.add(explore());
            items.add(travel());
        }
        InventoryMenu bag = new InventoryMenu(game, game.heroes());
        items.add(MenuItems.submenu("Drink", bag.potions(), "no potions")
                .stayingOpen()
                .withKey('d'));
        items.add(
                MenuItems.submenu("Equip", bag.gear(), "no gear").stayingOpen().withKey('e'));
        return new Menu(game.atMarket() ? "Market" : "On the road", items);
    }

    private MenuItem explore() {
        MovementCommands.Explore explore = new MovementCommands.Explore();
        MenuItem item = MenuItems.item(game, "Explore", explore)
                .withKey('x')
                .withDetail(
                        Text.of(
                                "Walks to the nearest thing not yet seen, or else to the next monsters. It never starts a fight."));
        String refusal = explore.refusal(game);
        return refusal == null
                ? item
                : item.disabled(refusal
                        + (MovementCommands.Explore.obstacle(game) == null
                                ? "; press n to go on"
                                : "; press f to fight"));
    }

    private MenuItem visit(SiteCommands visit) {
        char key =
                switch (visit) {
                    case OPEN, OFFER -> 'o';
                    case REST -> 'r';
                    case ONWARD -> 'n';
                };
        return MenuItems.item(game, visit.label(game), visit)
                .withKey(key)
                .withDetail(Text.of(SiteText.terms(game, visit, Objects.requireNonNull(game.here()))));
    }

    private MenuItem travel() {
        ShortestPaths routes = game.area().routes();
        List<MenuItem> places = new ArrayList<>();
        Comparator<MovementCommands.Travel> order = Comparator.<MovementCommands.Travel, Boolean>comparing(
                        travel -> game.area().site(travel.goal()) != null)
                .thenComparingInt(
                        travel -> routes.reaches(travel.goal()) ? routes.stepsTo(travel.goal()) : Integer.MAX_VALUE);
        for (MovementCommands.Travel travel :
                MovementCommands.destinations(game).stream().sorted(order).toList()) {
            Site site = game.area().site(travel.goal());
            String name = site == null
                    ? "Market"
                    : RulesText.capital(site.kind().word()) + (site.hostile() ? ", level " + site.level() : "");
            MenuItem item = MenuItems.item(game, name, travel)
                    .withNote(MenuItems.note(
                            travel.refusal(game) == null
                                    ? RulesText.count(routes.stepsTo(travel.goal()), "step")
                                    : ""));
            places.add(item.withDetail(
                    site == null ? Text.of("Travel is safe, and costs nothing.") : SiteText.detail(game, site)));
        }
        return MenuItem.submenu("Travel", MenuItems.numbered(places))
                .withKey('t')
                .withDetail(Text.of("Goes straight to the market or another known place."));
    }
}
