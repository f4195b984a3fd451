package dev.stoa.rpg.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.internal.Lazy;
import dev.stoa.api.view.Scene;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.adventure.Command;
import dev.stoa.rpg.adventure.ExtensionView;
import dev.stoa.rpg.adventure.FightStatistics;
import dev.stoa.rpg.adventure.SavedAdventure;
import dev.stoa.rpg.bot.BotAccess;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One adventure behind the platform's interface. */
public final class RpgGame extends ExtensionView implements Game, BotAccess {
    private final Adventure adventure;
    private final RpgRules rules;
    /** What one of the game's bots has just chosen, which saves searching for it by its id. */
    private @Nullable Command proposed;

    RpgGame(Adventure adventure, RpgRules rules) {
        super(adventure);
        this.adventure = adventure;
        this.rules = rules;
    }

    public AdventureView adventure() {
        return adventure;
    }

    @Override
    public List<Action> actions() {
        return rules.commands().list(adventure).stream().map(Command::toAction).toList();
    }

    @Override
    public String choose(Function<AdventureView, Command> strategy) {
        proposed = strategy.apply(adventure);
        return proposed.id();
    }

    @Override
    public void apply(String actionId, Log log) {
        Command command = proposed != null && proposed.id().equals(actionId)
                ? proposed
                : rules.commands().find(adventure, actionId).orElse(null);
        proposed = null;
        if (command == null || !command.allowed()) {
            Action.require(actions(), actionId); // Throws, with the reason or a suggestion.
        }
        rules.handovers().take(adventure, Objects.requireNonNull(command), log);
    }

    @Override
    public Scene view() {
        SavedAdventure saved = rules.factory().save(adventure);
        return rules.scenes().of(adventure, Lazy.of(() -> rules.factory().restore(saved, Dice.seeded(0))));
    }

    @Override
    public int seatToMove() {
        return adventure.players().toMove();
    }

    @Override
    public Optional<Outcome> outcome() {
        return switch (adventure.phase()) {
            case VICTORY -> Optional.of(ranked(Outcome.of("victory", "The last boss has fallen.")));
            case DEFEAT -> Optional.of(ranked(Outcome.of("defeat", "The party has lost its last life.")));
            default -> Optional.empty();
        };
    }

    private Outcome ranked(Outcome outcome) {
        long[] scores = new long[adventure.players().count()];
        Arrays.fill(scores, adventure.score());
        return adventure.setup().ranked() ? outcome.withScores(scores) : outcome;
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
        adventure.mechanics().measure(adventure, metrics);
    }

    @Override
    public Optional<? extends Record> observation(int seat) {
        return Optional.of(RpgObservation.of(adventure, seat));
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(SavedAdventure.VERSION, rules.factory().save(adventure));
    }
}
