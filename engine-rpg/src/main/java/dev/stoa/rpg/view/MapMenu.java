package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.play.Adventure;
import dev.stoa.rpg.play.Visiting;
import dev.stoa.rpg.play.Walking;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Routes;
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
    static List<Walking.Step> fightsAtHand(Adventure game) {
        return game.area().knownSites().stream()
                .filter(site ->
                        site.hostile() && site.spot().stepsTo(game.area().party()) == 1)
                .sorted(Comparator.comparing(Site::kind))
                .map(site -> new Walking.Step(Direction.between(game.area().party(), site.spot())))
                .toList();
    }

    Menu menu() {
        List<MenuItem> items = new ArrayList<>();
        for (Walking.Step step : fightsAtHand(game)) {
            Site site = Objects.requireNonNull(step.ahead(game));
            MenuItem fight =
                    Menus.item(game, "Fight the " + site.kind().word(), step).withDetail(SiteWords.detail(game, site));
            items.add(items.isEmpty() ? fight.withKey('f') : fight);
        }
        Visiting.here(game).forEach(visit -> items.add(visit(visit)));
        if (game.atMarket()) {
            items.addAll(new MarketMenu(game).items());
        }
        if (game.setting().world().charted()) {
            items.add(explore());
            items.add(travel());
        }
        BagMenu bag = new BagMenu(game, game.heroes());
        items.add(Menus.submenu("Drink", bag.potions(), "no potions")
                .stayingOpen()
                .withKey('d'));
        items.add(Menus.submenu("Equip", bag.gear(), "no gear").stayingOpen().withKey('e'));
        return new Menu(game.atMarket() ? "Market" : "On the road", items);
    }

    private MenuItem explore() {
        Walking.Explore explore = new Walking.Explore();
        MenuItem item = Menus.item(game, "Explore", explore)
                .withKey('x')
                .withDetail(
                        Text.of(
                                "Walks to the nearest thing not yet seen, or else to the next monsters. It never starts a fight."));
        String refusal = explore.refusal(game);
        return refusal == null
                ? item
                : item.disabled(refusal
                        + (Walking.Explore.obstacle(game) == null ? "; press n to go on" : "; press f to fight"));
    }

    private MenuItem visit(Visiting visit) {
        char key =
                switch (visit) {
                    case OPEN, OFFER -> 'o';
                    case REST -> 'r';
                    case ONWARD -> 'n';
                };
        return Menus.item(game, visit.label(game), visit)
                .withKey(key)
                .withDetail(Text.of(SiteWords.terms(game, visit, Objects.requireNonNull(game.here()))));
    }

    private MenuItem travel() {
        Routes routes = game.area().routes();
        List<MenuItem> places = new ArrayList<>();
        Comparator<Walking.Travel> order = Comparator.<Walking.Travel, Boolean>comparing(
                        travel -> game.area().site(travel.goal()) != null)
                .thenComparingInt(
                        travel -> routes.reaches(travel.goal()) ? routes.stepsTo(travel.goal()) : Integer.MAX_VALUE);
        for (Walking.Travel travel :
                Walking.destinations(game).stream().sorted(order).toList()) {
            Site site = game.area().site(travel.goal());
            String name = site == null
                    ? "Market"
                    : Words.capital(site.kind().word()) + (site.hostile() ? ", level " + site.level() : "");
            MenuItem item = Menus.item(game, name, travel)
                    .withNote(Menus.note(
                            travel.refusal(game) == null ? Words.count(routes.stepsTo(travel.goal()), "step") : ""));
            places.add(item.withDetail(
                    site == null ? Text.of("Travel is safe, and costs nothing.") : SiteWords.detail(game, site)));
        }
        return MenuItem.submenu("Travel", Menus.numbered(places))
                .withKey('t')
                .withDetail(Text.of("Goes straight to the market or another known place."));
    }
}
