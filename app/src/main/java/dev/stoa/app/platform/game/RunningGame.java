package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Profile;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Rules;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Message;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Scene;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.store.GamePosition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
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
    private final Map<OptionalInt, Scene> scenes = new HashMap<>();
    private int lastMover;
    private @Nullable GamePosition position;

    private RunningGame(ConfiguredMode configured, long seed, Game game, Dice dice, long turn) {
        this.configured = configured;
        this.seed = seed;
        this.game = Objects.requireNonNull(game, "the rules gave no game");
        this.dice = dice;
        this.turn = turn;
    }

    public static RunningGame start(ConfiguredMode configured, long seed) {
        return ModeGuard.call(configured.mode(), () -> {
            Dice dice = configured.wired().dice().seeded(seed);
            return new RunningGame(configured, seed, configured.wired().rules().start(dice), dice, 0);
        });
    }

    /** Goes on from a stored position; {@code subject} names the file in messages. */
    public static RunningGame restore(ConfiguredMode configured, long seed, GamePosition position, String subject) {
        return ModeGuard.call(configured.mode(), () -> {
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
        return apply(actionId, new TurnLog(TurnLog.Extra.NONE)).messages();
    }

    public TurnLog apply(String actionId, TurnLog log) {
        if (outcome().isPresent()) {
            throw new RefusedException("The game is over.");
        }
        Action.require(actions(), actionId);
        int mover = seatToMove();
        try {
            ModeGuard.call(configured.mode(), () -> {
                game.apply(actionId, log);
                log.lines().forEach(line -> line.seat().ifPresent(seat -> Objects.checkIndex(seat, seats().size())));
                return log;
            });
        } catch (OptionException tooLate) {
            throw ModeGuard.failure(configured.mode(), tooLate);
        }
        turn++;
        actions = null;
        scenes.clear();
        lastMover = mover;
        position = null;
        return log;
    }

    /** The turn that was just taken, as a recording has it. */
    public RecordedTurn recorded(String actionId, List<Message> messages) {
        return RecordedTurn.of(
                Optional.of(seats().get(lastMover)).filter(any -> seats().size() > 1),
                actionId,
                messages.stream().map(this::withAddressee).toList(),
                position(),
                outcome());
    }

    /** Traces and recordings show every message, so a private one is marked with its seat. */
    public Message withAddressee(Message message) {
        return message.seat()
                .map(seat -> new Message("(to " + seats().get(seat) + ") " + message.text(), message.style()))
                .orElse(message);
    }

    public String ask(BotRunner bots) {
        return guarded(() -> bots.choose(this));
    }

    public Hint askForHint(BotRunner bots) {
        return guarded(() -> bots.hint(game, turn));
    }

    /** Returns a job that works on a copy of the game as it is now, so any thread may run it. */
    public <T> Supplier<T> jobOnCopy(Function<RunningGame, T> asking) {
        GamePosition now = position();
        return () -> asking.apply(restore(configured, seed, now, "The game"));
    }

    public Profile nextProfile(Profile profile, List<Integer> people, boolean hinted) {
        Rules rules = configured.wired().rules();
        return guarded(() ->
                hinted ? rules.nextProfileAfterHints(profile, game, people) : rules.nextProfile(profile, game, people));
    }

    public ConfiguredMode configured() {
        return configured;
    }

    /** The mode's own object, which the caller must not change. */
    public Game game() {
        return game;
    }

    /** What a seat knows, in a mode that gives that. */
    public Optional<Value> observation(int seat) {
        return guarded(() -> game.observation(seat).map(Mapper::write));
    }

    public List<String> seats() {
        return configured.wired().seats();
    }

    /** The seat to move, or once the game is over, the one that moved last. */
    public int seatToMove() {
        return outcome().isPresent() ? lastMover : guarded(() -> BotRunner.seatToMove(game, seats().size()));
    }

    public ModeInfo info() {
        return configured.wired().info();
    }

    public long seed() {
        return seed;
    }

    public long turn() {
        return turn;
    }

    public Map<String, String> settings() {
        return configured.wired().options().toStore();
    }

    public List<Action> actions() {
        if (actions == null) {
            actions = outcome().isPresent() ? List.of() : guarded(() -> List.copyOf(game.actions()));
        }
        return actions;
    }

    /** What a seat sees, or with none, what all may see. */
    public Scene scene(OptionalInt seat) {
        boolean ownView = seats().size() > 1 || info().has(Feature.SECRETS);
        return scenes.computeIfAbsent(
                ownView ? seat : OptionalInt.empty(),
                viewer -> guarded(() -> viewer.isPresent() ? game.view(viewer.getAsInt()) : game.view()));
    }

    public Optional<Outcome> outcome() {
        return guarded(game::outcome);
    }

    public Map<String, Long> metrics() {
        return guarded(() -> Metrics.of(game));
    }

    public GameOrigin origin() {
        if (origin == null) {
            origin = guarded(() -> GameOrigin.of(
                    configured.mode(),
                    ExtensionVersions.of(configured.mode()),
                    seed,
                    configured.wired().options(),
                    configured.content(),
                    configured.profile()));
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
            return ModeGuard.call(configured.mode(), modeCode);
        } catch (RefusedException | OptionException misplaced) {
            throw ModeGuard.failure(configured.mode(), misplaced);
        }
    }
}
