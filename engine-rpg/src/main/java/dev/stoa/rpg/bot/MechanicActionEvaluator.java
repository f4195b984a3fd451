package dev.stoa.rpg.bot;

import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.MechanicCommands;
import dev.stoa.rpg.combat.CombatRules;
import dev.stoa.rpg.combat.FightView;
import dev.stoa.rpg.spi.FightAction;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What the actions of mechanics are worth to the hero whose turn it is, in the game's fight or in a forecast of it. */
record MechanicActionEvaluator(
        AdventureView game, FightView fight, EffectEvaluator effects, PositionEvaluator position) {
    /** A command, and what it is worth. */
    record Rated(Command command, double value) {}

    static MechanicActionEvaluator of(AdventureView game, FightView fight) {
        CombatRules rules = game.setup().combat();
        ThreatAssessment threats = new ThreatAssessment(fight, rules.in(fight));
        return new MechanicActionEvaluator(
                game, fight, new EffectEvaluator(fight, rules, threats), new PositionEvaluator(fight, rules, threats));
    }

    /** The best of the allowed actions that take the turn, or of those that do not. */
    Optional<Rated> best(List<MechanicCommands.Offered<FightAction<?>>> offers, boolean takingTurn) {
        return offers.stream()
                .filter(offered -> offered.action().takesTurn() == takingTurn
                        && offered.command().allowed())
                .map(this::rate)
                .max(Comparator.comparingDouble(Rated::value));
    }

    private Rated rate(MechanicCommands.Offered<FightAction<?>> offered) {
        double gain = fight.rulings().isEmpty()
                ? 0
                : position.gain(
                        MechanicCommands.forecast(game, fight, offered.command().id()),
                        offered.action().takesTurn());
        return new Rated(offered.command(), effects.of(offered.action()) + gain);
    }
}
