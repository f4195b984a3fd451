package dev.stoa.app.platform.session;

import dev.stoa.api.host.Seat;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.save.MoveHistory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A game for a fuzz target, with seed 1, a person in each seat and no files. {@link SessionFactory} would read the profile
 * and wire the mode for each input.
 */
public final class MemoryGame {
    private final SeatedGame table;
    private final LiveSession session;

    public MemoryGame(ConfiguredMode configured) {
        Map<String, String> people =
                configured.wired().seats().stream().collect(Collectors.toMap(seat -> seat, seat -> Seat.HUMAN));
        table = SeatedGame.begin(RunningGame.start(configured, 1), Lineup.forPlay(configured, people), List.of());
        session = new LiveSession(table, Optional.empty(), List.of(), Optional.empty());
    }

    public LiveSession session() {
        return session;
    }

    /** The actions that were taken and not taken back. */
    public List<String> moves() {
        return table.moves().history(false).moves().stream()
                .map(MoveHistory.Move::action)
                .toList();
    }
}
