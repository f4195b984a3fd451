package dev.stoa.app.platform.match;

import dev.stoa.api.host.Message;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.plugin.ContentLoader;
import dev.stoa.data.save.MoveHistory;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.util.List;
import java.util.Optional;

/** The moves that bots have made outside any match, to be saved for a person to go on from. */
public final class PlayedMoves {
    private final RunningGame game;
    private final MoveLog moves = new MoveLog(MoveHistory.NONE);
    private final RecentMessages messages = new RecentMessages();

    public PlayedMoves(RunningGame game) {
        this.game = game;
    }

    public void add(String action, List<Message> said) {
        if (MoveLog.isNeededBy(game.info())) {
            moves.add(action, false, false);
            moves.markAssisted();
        }
        messages.addAll(said);
    }

    /** Writes the game as it stands, with those who are to play on. If a bot has moved, a score that it later earns is marked as assisted. */
    public void save(Lineup lineup, ContentLoader content, SaveSlot slot) throws StoreException {
        SeatedGame seated = new SeatedGame(
                game, lineup, content.addedPackIds(game.configured().mode()), moves.history(false));
        slot.write(seated.toSave(Optional.empty(), messages.list(), false));
        slot.compact();
    }
}
