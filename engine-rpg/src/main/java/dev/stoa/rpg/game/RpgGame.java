package dev.stoa.rpg.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureFactory;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.AvailableCommands;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.FightStatistics;
import dev.stoa.rpg.view.SceneFactory;
import java.util.List;
import java.util.Optional;

/** One adventure behind the platform's interface. */
public final class RpgGame implements Game {
    private final Adventure adventure;
    private final AvailableCommands commands;
    private final SceneFactory scenes;
    private final AdventureFactory factory;

    RpgGame(Adventure adventure, AvailableCommands commands, SceneFactory scenes, AdventureFactory factory) {
        this.adventure = adventure;
        this.commands = commands;
        this.scenes = scenes;
        this.factory = factory;
    }

    /** What bots play by. */
    public AdventureView adventure() {
        return adventure;
    }

    @Override
    public List<Action> actions() {
        return commands.list(adventure).stream().map(Command::toAction).toList();
    }

    @Override
    public void apply(String actionId, Log log) {
        Optional<Command> command = commands.find(adventure, actionId).filter(Command::allowed);
        if (command.isEmpty()) {
            Action.require(actions(), actionId); // Throws, with the reason or a suggestion.
        }
        command.orElseThrow().effect().accept(adventure, log);
    }

    @Override
    public Scene view() {
        return scenes.of(adventure);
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
        FightStatistics statistics = adventure.statistics();
        metrics.put("fights", statistics.fights());
        metrics.put("wins", statistics.wins());
        metrics.put("defeats", statistics.defeats());
        metrics.put("rounds", statistics.rounds());
        metrics.put("bosses", statistics.bosses());
        metrics.put("level", adventure.level());
        metrics.put("money", adventure.money());
        metrics.put("score", adventure.score());
    }

    @Override
    public Snapshot snapshot() {
        return factory.snapshot(adventure);
    }
}
