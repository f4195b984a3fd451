package dev.stoa.rpg.mechanics.relics;

import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.view.MechanicScreens;
import dev.stoa.rpg.view.MenuItems;
import dev.stoa.rpg.view.RulesText;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;

/** The market's menu item for relics. */
@Singleton
record RelicShopScreens(RelicShop shop, RelicScreens screens) implements MechanicScreens {
    @Inject
    RelicShopScreens {}

    @Override
    public List<MenuItem> itemsAt(AdventureView game, Site site) {
        if (site.kind() != Site.Kind.MARKET) {
            return List.of();
        }
        Text price = Text.of(shop.price(game) + "g", Style.WARNING);
        List<Relic> relics = shop.forSale(game);
        List<MenuItem> items = relics.stream()
                .map(relic -> MenuItems.item(relic.name(), shop.buy(game, relic))
                        .withNote(price)
                        .withDetail(screens.inFull(game, relic)))
                .toList();
        return List.of(MenuItems.submenu("Relics", MenuItems.numbered(items), "sold out")
                .withKey('r')
                .withNote(items.isEmpty() ? Text.EMPTY : price)
                .withDetail(MenuItems.lines(
                        Text.of("The trader's advice leaves no gold for these, so look first."),
                        MenuItems.lines(relics.stream().map(RulesText::named).toList()))));
    }
}
