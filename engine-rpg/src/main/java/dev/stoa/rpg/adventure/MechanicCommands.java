package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.combat.Forecast;
import dev.stoa.rpg.combat.HeroActions;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.MapAction;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;

/** The actions of extensions' mechanics, as commands. */
public final class MechanicCommands {
    private final HeroActions actions;
    private final Encounters encounters;

    /** An action, and the command that performs it. */
    public record Offered<A>(A action, Command command) {}

    @Inject
    MechanicCommands(HeroActions actions, Encounters encounters) {
        this.actions = actions;
        this.encounters = encounters;
    }

    public List<Offered<MapAction<?>>> onMap(AdventureView view) {
        List<Offered<MapAction<?>>> offered = new ArrayList<>(0);
        for (MechanicSlot<?> slot : view.mechanics().added()) {
            for (var offer : slot.mapActions(new ExtensionView(view))) {
                MapAction<?> action = offer.action();
                int price = Amounts.clamp(action.goldCost());
                long lacking = price - view.money();
                Command command = Command.of(offer.id(), action::label, (game, log) -> {
                            game.addGold(-price);
                            offer.perform().accept(new MapChanges(game, slot.id(), log));
                        })
                        .refusing(() -> action.refusal().orElse(lacking > 0 ? lacking + " gold short" : null))
                        .asking(() -> action.question().orElse(null));
                offered.add(new Offered<>(action, view.players().costing(command, price)));
            }
        }
        return offered;
    }

    public List<Offered<FightAction<?>>> inFight(AdventureView view) {
        return inFight(view, view.fight());
    }

    /** In a forecast of the game's fight, the commands are only to be read. */
    public List<Offered<FightAction<?>>> inFight(AdventureView view, FightView fight) {
        List<Offered<FightAction<?>>> offered = new ArrayList<>(0);
        for (var offer : offers(view, fight)) {
            FightAction<?> action = offer.action();
            offered.add(new Offered<>(
                    action,
                    Command.of(
                                    offer.id(),
                                    () -> (action.group() + " " + action.label()).strip(),
                                    (game, log) -> perform(game, offer, log))
                            .refusing(() -> action.refusal().orElse(null))
                            .asking(() -> action.question().orElse(null))));
        }
        return offered;
    }

    private void perform(Adventure game, MechanicSlot.Offer<FightAction<?>, FightContext> offer, Log log) {
        Fight fight = game.fight();
        boolean takesTurn = offer.action().takesTurn();
        actions.perform(fight, offer, game.fightDice(), log);
        if (takesTurn || !fight.sides().engaged(fight.turn())) {
            encounters.endTurn(game, log);
        }
    }

    /** What the action with some id would do in the game's fight, or in a forecast of it. */
    public static Forecast.Result forecast(AdventureView view, FightView fight, String id) {
        return Forecast.ofOffer(
                view.setup().combat(),
                fight,
                copy -> offers(view, copy).stream()
                        .filter(offer -> offer.id().equals(id))
                        .findFirst()
                        .orElseThrow(
                                () -> new IllegalStateException(
                                        "The action '" + id
                                                + "' is not offered in a copy of the fight; a mechanic must keep all that changes in its state.")));
    }

    private static List<MechanicSlot.Offer<FightAction<?>, FightContext>> offers(AdventureView view, FightView fight) {
        List<MechanicSlot.Offer<FightAction<?>, FightContext>> offers = new ArrayList<>(0);
        for (MechanicSlot<?> slot : fight.mechanics()) {
            offers.addAll(slot.fightActions(new ExtensionView(view, fight)));
        }
        return offers;
    }

    static List<Command> commandsOf(List<? extends Offered<?>> offered) {
        return offered.stream().map(Offered::command).toList();
    }
}
