package dev.stoa.app.platform.match;

import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.data.save.MoveHistory;
import java.util.List;

/**
 * A game for a fuzz target, with seed 1, a person in each seat and no files. {@link MatchFactory} would read the profile
 * and wire the mode for each input.
 */
public final class MemoryGame {
    private static final Matches SHARED = new Matches();

    private final SeatedGame table;
    private final SeatSession session;

    public MemoryGame(ConfiguredMode configured) {
        table = SeatedGame.ofPeople(configured, 1);
        session = Match.unsaved(notices -> table, SHARED, Hosting.LOCAL).joinAsEveryone();
    }

    public SeatSession session() {
        return session;
    }

    /** The actions that were taken and not taken back. */
    public List<String> moves() {
        return table.moves().history(false).moves().stream()
                .map(MoveHistory.Move::action)
                .toList();
    }
}
