package dev.stoa.rpg.view;

import dev.stoa.api.view.Menu;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MarketCommands;
import dev.stoa.rpg.adventure.MechanicCommands;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.PlayerCommands;
import dev.stoa.rpg.adventure.Players;
import dev.stoa.rpg.adventure.SiteAction;
import dev.stoa.rpg.adventure.SiteCommands;
import dev.stoa.rpg.spi.MapAction;
import dev.stoa.rpg.world.AreaView;
import dev.stoa.rpg.world.Direction;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What the party can do on the map, with the most pressing thing first. */
record MapMenu(
        MovementCommands movement,
        MarketCommands market,
        SiteCommands sites,
        PlayerCommands players,
        MapStyle style,
        ActiveScreens mechanics,
        MechanicCommands added,
        InventoryMenu bag,
        SiteText siteText,
        GoodText goodText) {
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
                    MenuItems.item("Fight the " + site.kind().word(), step).withDetail(siteText.detail(game, site));
            items.add(items.isEmpty() ? fight.withKey('f') : fight);
        }
        SiteAction.here(game).forEach(command -> items.add(atSite(game, command)));
        if (game.atMarket()) {
            items.addAll(new MarketMenu(game, market, goodText).items());
        }
        Optional.ofNullable(game.here())
                .ifPresent(site -> items.addAll(mechanics.all(game, screens -> screens.itemsAt(game, site))));
        items.addAll(style.journeys(game));
        items.addAll(belongings(game));
        List<Command> calls = players.calls(game);
        if (!calls.isEmpty()) {
            items.add(MenuItem.submenu(
                            "Hand over",
                            MenuItems.numbered(calls.stream()
                                    .map(call -> MenuItems.item(call.label().get(), call))
                                    .toList()))
                    .withKey('p')
                    .withDetail(Text.of("Lets another player trade, drink or change gear. Then you lead on.")));
        }
        FreeKeys keys = ActiveScreens.keysBeside(ActiveScreens.MAP_KEYS);
        added.onMap(game).forEach(offered -> items.add(ActiveScreens.keyed(item(offered), offered.action(), keys)));
        return new Menu(game.atMarket() ? "Market" : "On the road", items);
    }

    /** For a player who does not lead. At a market, the goods come before leaving. */
    Menu errands(AdventureView game) {
        List<MenuItem> items =
                new ArrayList<>(game.atMarket() ? new MarketMenu(game, market, goodText).items() : List.of());
        items.add(MenuItems.item("Done", players.done())
                .withKey('n')
                .withDetail(MenuItems.lines(
                        Text.of("This is your turn to drink (d) or change gear (e). Then "
                                + Players.name(game.players().leader()) + " leads on."),
                        MenuItems.names(
                                game.ownHeroes().stream()
                                        .map(hero -> hero.name() + " " + hero.health() + "/" + hero.maxHealth()),
                                Style.INFO))));
        items.addAll(belongings(game));
        return new Menu(
                Players.name(game.players().acting()) + (game.atMarket() ? " at the market" : ", before going on"),
                items);
    }

    private List<MenuItem> belongings(AdventureView game) {
        List<MenuItem> items = new ArrayList<>();
        items.add(MenuItems.submenu("Drink", bag.potions(game), "no potions")
                .stayingOpen()
                .withKey('d'));
        items.add(MenuItems.submenu("Equip", bag.gear(game), "no gear")
                .stayingOpen()
                .withKey('e'));
        if (game.heroes().get(0).inventory().bagUsers() > 1) {
            items.add(MenuItems.submenu("Give", bag.gifts(game), "nothing to give")
                    .withKey('g')
                    .withDetail(Text.of("Hands a spell or equipped gear to another hero.")));
        }
        return items;
    }

    private MenuItem atSite(AdventureView game, SiteAction kind) {
        char key =
                switch (kind) {
                    case OPEN, OFFER -> 'o';
                    case REST -> 'r';
                    case ONWARD -> 'n';
                };
        Command command = sites.use(game, kind);
        return MenuItems.item(command.label().get(), command)
                .withKey(key)
                .withDetail(Text.of(siteText.terms(game, kind, Objects.requireNonNull(game.here()))));
    }

    private static MenuItem item(MechanicCommands.Offered<MapAction<?>> offered) {
        MapAction<?> action = offered.action();
        return MenuItems.item(action.label(), offered.command())
                .withDetail(MenuItems.lines(
                        Text.of(action.detail()),
                        Text.of(action.goldCost() > 0 ? "Costs " + action.goldCost() + " gold." : "", Style.WARNING)));
    }
}
