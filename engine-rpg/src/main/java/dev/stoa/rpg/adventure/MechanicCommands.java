package dev.stoa.rpg.adventure;

import dev.stoa.api.game.Log;
import dev.stoa.rpg.combat.Fight;
import dev.stoa.rpg.combat.HeroActions;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.MapAction;
import dev.stoa.rpg.spi.MechanicAction;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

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
                int price = Amounts.clamp(offer.action().gold());
                Command command = command(offer, (game, log) -> {
                    game.addGold(-price);
                    offer.perform().accept(new MapChanges(game, slot.id(), log));
                });
                long lacking = price - view.money();
                offered.add(new Offered<>(
                        offer.action(),
                        view.players()
                                .costing(
                                        command.refusing(() -> offer.action()
                                                .refusal()
                                                .orElse(lacking > 0 ? lacking + " gold short" : null)),
                                        price)));
            }
        }
        return offered;
    }

    public List<Offered<FightAction<?>>> inFight(AdventureView view) {
        List<Offered<FightAction<?>>> offered = new ArrayList<>(0);
        for (MechanicSlot<?> slot : view.mechanics().added()) {
            for (var offer : slot.fightActions(new ExtensionView(view))) {
                offered.add(new Offered<>(offer.action(), command(offer, (game, log) -> {
                    Fight fight = game.fight();
                    boolean takesTurn = offer.action().takesTurn();
                    actions.perform(fight, offer, game.fightDice(), log);
                    if (takesTurn || !fight.sides().engaged(fight.turn())) {
                        encounters.endTurn(game, log);
                    }
                })));
            }
        }
        return offered;
    }

    private static Command command(
            MechanicSlot.Offer<? extends MechanicAction<?, ?>, ?> offer, BiConsumer<Adventure, Log> effect) {
        MechanicAction<?, ?> action = offer.action();
        return Command.of(offer.id(), action::label, effect)
                .refusing(() -> action.refusal().orElse(null))
                .asking(() -> action.question().orElse(null));
    }

    static List<Command> commandsOf(List<? extends Offered<?>> offered) {
        return offered.stream().map(Offered::command).toList();
    }
}
