package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.view.Scene;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game, with its dice and its count of turns. What it shows is worked out once for each turn, when asked. */
public final class RunningGame {
    private final ConfiguredMode configured;
    private final long seed;
    private final Game game;
    private final Dice dice;
    private long turn;
    private @Nullable GameOrigin origin;
    private @Nullable List<Action> actions;
    private @Nullable Scene scene;
    private @Nullable GamePosition position;

    private RunningGame(ConfiguredMode configured, long seed, Game game, Dice dice, long turn) {
        this.configured = configured;
        this.seed = seed;
        this.game = Objects.requireNonNull(game, "the rules gave no game");
        this.dice = dice;
        this.turn = turn;
    }

    public static RunningGame start(ConfiguredMode configured, long seed) {
        return ModeGuard.call(configured.modeId(), () -> {
            Dice dice = configured.wired().dice().seeded(seed);
            return new RunningGame(configured, seed, configured.wired().rules().start(dice), dice, 0);
        });
    }

    /** Goes on from a stored position; {@code subject} names the file in messages. */
    public static RunningGame restore(ConfiguredMode configured, long seed, GamePosition position, String subject) {
        return ModeGuard.call(configured.modeId(), () -> {
            try {
                Dice dice = configured.wired().dice().restore(position.dice());
                return new RunningGame(
                        configured,
                        seed,
                        configured.wired().rules().restore(position.snapshot(), dice),
                        dice,
                        position.turn());
            } catch (IllegalArgumentException e) {
                throw new HostException(subject + " cannot be opened. " + e.getMessage(), e);
            }
        });
    }

    /** Takes a turn and returns its messages. */
    public List<Message> apply(String actionId) {
        return apply(actionId, new TurnLog(false)).messages();
    }

    public TurnLog apply(String actionId, TurnLog log) {
        if (outcome().isPresent()) {
            throw new RefusedException("The game is over.");
        }
        Action.require(actions(), actionId);
        try {
            ModeGuard.call(configured.modeId(), () -> {
                game.apply(actionId, log);
                return log;
            });
        } catch (OptionException tooLate) {
            throw ModeGuard.failure(configured.modeId(), tooLate);
        }
        turn++;
        actions = null;
        scene = null;
        position = null;
        return log;
    }

    public String ask(Bot bot, Dice botDice) {
        return guarded(() -> bot.choose(game, botDice));
    }

    public ModeInfo info() {
        return configured.mode().info();
    }

    public long seed() {
        return seed;
    }

    public long turn() {
        return turn;
    }

    public Map<String, String> settings() {
        return configured.wired().options().asMap();
    }

    public List<Action> actions() {
        if (actions == null) {
            actions = outcome().isPresent() ? List.of() : guarded(() -> List.copyOf(game.actions()));
        }
        return actions;
    }

    public Scene scene() {
        if (scene == null) {
            scene = guarded(game::view);
        }
        return scene;
    }

    public Optional<Outcome> outcome() {
        return guarded(game::outcome);
    }

    public Map<String, Long> metrics() {
        return guarded(() -> Metrics.of(game));
    }

    public GameOrigin origin() {
        if (origin == null) {
            origin = guarded(() ->
                    GameOrigin.of(configured.mode(), seed, configured.wired().options(), configured.content()));
        }
        return origin;
    }

    public GamePosition position() {
        if (position == null) {
            position = guarded(
                    () -> new GamePosition(turn, Objects.requireNonNull(game.snapshot(), "no snapshot"), dice.state()));
        }
        return position;
    }

    /** Once a game has begun only a turn can be refused, so any other refusal is the mode's fault. */
    private <T> T guarded(Supplier<T> modeCode) {
        try {
            return ModeGuard.call(configured.modeId(), modeCode);
        } catch (RefusedException | OptionException misplaced) {
            throw ModeGuard.failure(configured.modeId(), misplaced);
        }
    }
}
