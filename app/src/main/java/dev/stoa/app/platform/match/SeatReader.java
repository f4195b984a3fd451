package dev.stoa.app.platform.match;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.Room;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.value.Value;
import dev.stoa.api.view.Scene;
import dev.stoa.app.platform.game.RunningGame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** The half of a {@link SeatSession} that reads the match as it is at this moment. It gives out only what its viewer may see. */
public abstract sealed class SeatReader implements TurnByTurnSession permits SeatSession {
    final Match match;

    /** In the game's order. */
    final List<Integer> seats;

    private final MatchGame game;
    private final MatchStore store;
    private final MatchLog log;
    private final List<Seat> ownSeats;
    private final Optional<Room> room;

    SeatReader(Match match, MatchGame game, MatchLog log, List<Integer> seats, Optional<Room> room) {
        this.match = match;
        this.game = game;
        this.store = match.store();
        this.log = log;
        this.seats = seats;
        this.ownSeats = seats.stream().map(game.seats()::get).toList();
        this.room = room;
    }

    /** Of this session's seats, the one that is to move or moved last, or else its first. A spectator has none. */
    OptionalInt viewerSeat() {
        if (seats.isEmpty()) {
            return OptionalInt.empty();
        }
        OptionalInt latest = game.latestPerson();
        return seats.contains(latest.orElseThrow()) ? latest : OptionalInt.of(seats.get(0));
    }

    /** Reads several things at one moment of the match. The reading must not block. */
    public <T> T atomically(Supplier<T> reading) {
        return match.lock().call(reading);
    }

    /** The game itself, secrets and all. It is to be read {@link #atomically}. */
    public RunningGame runningGame() {
        return game.running().orElseThrow();
    }

    @Override
    public ModeInfo mode() {
        return game.info();
    }

    @Override
    public long seed() {
        if (isShared() && outcome().isEmpty()) {
            throw new RefusedException("The seed stays hidden until the game is over.");
        }
        return game.seed();
    }

    @Override
    public Optional<NewGame> rematch() {
        return game.rematch().filter(any -> !isShared());
    }

    @Override
    public boolean isRecording() {
        return game.rematch().isEmpty();
    }

    @Override
    public Optional<Room> room() {
        return room;
    }

    /** The seat that is to move or has no player yet, unless this session may move. */
    public Optional<Seat> waitingFor() {
        return atomically(() -> game.seat(match.awaitedSeat())
                .filter(any -> !isToMove() && outcome().isEmpty()));
    }

    @Override
    public List<Seat> seats() {
        return game.seats();
    }

    @Override
    public List<Seat> ownSeats() {
        return ownSeats;
    }

    @Override
    public Optional<Seat> viewer() {
        return atomically(() -> game.seat(viewerSeat()));
    }

    @Override
    public Optional<Seat> botToMove() {
        return atomically(game::botToMove);
    }

    @Override
    public Scene scene() {
        // Whoever saw their cards before the match began could create it again until they liked them.
        return atomically(() -> game.scene(match.isHeld() ? OptionalInt.empty() : viewerSeat()));
    }

    /** What the viewer knows, in a mode that gives that. Like the scene, it shows no secret before the match has begun. */
    public Optional<Value> observation() {
        return atomically(() -> viewerSeat().isEmpty() || match.isHeld()
                ? Optional.empty()
                : runningGame().observation(viewerSeat().getAsInt()));
    }

    @Override
    public List<Action> actions() {
        return atomically(() -> isToMove() ? game.actions() : List.of());
    }

    @Override
    public Optional<Outcome> outcome() {
        return atomically(game::outcome);
    }

    @Override
    public Map<String, Long> metrics() {
        return atomically(() -> game.running().map(RunningGame::metrics).orElse(Map.of()));
    }

    @Override
    public List<Message> recentMessages() {
        return atomically(() -> Inbox.readableBy(viewerSeat(), log.recentMessages()));
    }

    @Override
    public List<HighScore> highScores() {
        return atomically(store::highScores).stream()
                .filter(score -> ownSeats.stream().anyMatch(seat -> seat.name().equals(score.seatName())))
                .toList();
    }

    @Override
    public boolean hinted() {
        return atomically(game::hinted);
    }

    @Override
    public Optional<String> saveName() {
        return store.saveName().filter(any -> !isShared());
    }

    @Override
    public Optional<String> saveProblem() {
        return store.saveProblem().map(this::forPlayers);
    }

    @Override
    public Optional<String> saveNow() {
        return atomically(store::saveNow).map(this::forPlayers);
    }

    private boolean isToMove() {
        return !match.isHeld() && game.seatToMove().equals(viewerSeat());
    }

    String forPlayers(String sentence) {
        return match.lock().supervisor().forPlayers(sentence);
    }
}
