package dev.stoa.rpg.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Arrow;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AvailableCommands;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightStatistics;
import dev.stoa.rpg.adventure.MovementCommands;
import dev.stoa.rpg.adventure.SavedAdventure;
import dev.stoa.rpg.view.SceneFactory;
import java.util.List;
import java.util.Optional;

/** One adventure behind the platform's interface. */
public final class RpgGame implements Game {
    private final Adventure adventure;

    RpgGame(Adventure adventure) {
        this.adventure = adventure;
    }

    /** For bots, which read it and never change it. */
    public Adventure adventure() {
        return adventure;
    }

    @Override
    public List<Action> actions() {
        return AvailableCommands.list(adventure).stream().map(this::action).toList();
    }

    private Action action(Command command) {
        Action action = Action.of(command.id(adventure), command.label(adventure));
        if (command instanceof MovementCommands.Step step) {
            action = action.withArrow(
                    switch (step.direction()) {
                        case NORTH -> Arrow.UP;
                        case SOUTH -> Arrow.DOWN;
                        case WEST -> Arrow.LEFT;
                        case EAST -> Arrow.RIGHT;
                    });
        }
        String refusal = command.refusal(adventure);
        if (refusal != null) {
            return action.disabled(refusal);
        }
        String question = command.question(adventure);
        return question == null ? action : action.asking(question);
    }

    @Override
    public void apply(String actionId, Log log) {
        Command command = AvailableCommands.find(adventure, actionId);
        if (command == null || command.refusal(adventure) != null) {
            // Only a refusal pays for the list, from which it takes its reason or its suggestion.
            Action offered = Action.require(actions(), actionId);
            throw new IllegalStateException("The action '" + offered.id() + "' is offered but cannot be found.");
        }
        command.perform(adventure, log);
    }

    @Override
    public Scene view() {
        return SceneFactory.of(adventure);
    }

    @Override
    public Optional<Outcome> outcome() {
        return switch (adventure.phase()) {
            case VICTORY -> Optional.of(Outcome.of("victory", "The last boss has fallen."));
            case DEFEAT -> Optional.of(Outcome.of("defeat", "The party has lost its last life."));
            default -> Optional.empty();
        };
    }

    @Override
    public void measure(Metrics metrics) {
        FightStatistics tally = adventure.tally();
        metrics.put("fights", tally.fights());
        metrics.put("wins", tally.wins());
        metrics.put("defeats", tally.defeats());
        metrics.put("rounds", tally.rounds());
        metrics.put("bosses", tally.bosses());
        metrics.put("level", adventure.level());
        metrics.put("money", adventure.money());
        metrics.put("score", adventure.score());
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(SavedAdventure.VERSION, SavedAdventure.of(adventure));
    }
}
