package dev.stoa.rpg.mechanics.relics;

import dev.stoa.api.content.Content;
import dev.stoa.api.game.Log;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.BuiltInMechanic;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.EngineEvent;
import dev.stoa.rpg.adventure.Usefulness;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Relic;
import dev.stoa.rpg.content.Road;
import dev.stoa.rpg.mechanics.consequences.Consequences;
import dev.stoa.rpg.spi.MapEvent;
import dev.stoa.rpg.world.Site;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;

/** The relics that markets sell. Each newly opened market brings others, which are then on sale in all the markets of the region. */
@Singleton
public record RelicShop(Relics relics, Content content) implements BuiltInMechanic<RelicShop.State> {
    public static final String ID = "stoa.relic-shop";

    /** The ids of the relics on sale, and what each costs. */
    public record State(
            @OmitEmpty List<String> relicsForSale,
            @Range(min = 0) @OmitEmpty @Default("0") int relicPrice) {}

    @Inject
    public RelicShop {}

    @Override
    public String name() {
        return "Relics for sale";
    }

    @Override
    public State initialState() {
        return new State(List.of(), 0);
    }

    @Override
    public void on(MapEvent event, Adventure game, Log log) {
        if (event instanceof EngineEvent.MarketOpened) {
            Road road = game.scenario().road().orElseThrow();
            List<String> drawn =
                    relics.draw(game, true, Usefulness::suitsTheParty, road.relics(), game.dice("relic-shop"));
            int level = game.area().sites().stream().mapToInt(Site::level).max().orElse(1);
            game.setMechanicState(new State(drawn, Amounts.clamp((long) road.relicPrice() * level)));
        }
    }

    @Override
    public void restored(Adventure game) {
        forSale(game); // Throws for an id that the content lacks.
    }

    List<Relic> forSale(AdventureView game) {
        return stateIn(game).relicsForSale().stream()
                .filter(id -> !Relics.in(game).relics().contains(id))
                .map(id -> content.get(Relic.class, id))
                .toList();
    }

    int price(AdventureView game) {
        return stateIn(game).relicPrice();
    }

    @Override
    public List<Command> commandsAt(AdventureView game, Site site) {
        return site.kind() == Site.Kind.MARKET
                ? forSale(game).stream().map(relic -> buy(game, relic)).toList()
                : List.of();
    }

    Command buy(AdventureView view, Relic relic) {
        int price = price(view);
        long lacking = price - view.money();
        Command command = Command.of(
                        "buy-relic:" + relic.id(),
                        () -> "Buy " + relic.name() + ", " + price + " gold",
                        (game, log) -> {
                            game.addGold(-price);
                            relics.give(game, relic.id(), log);
                        })
                .refusing(() -> lacking > 0
                        ? lacking + " gold short"
                        : relic.onTaking()
                                .map(cost -> Consequences.refusal(view, cost))
                                .orElse(null));
        return view.players().costing(command, price);
    }
}
