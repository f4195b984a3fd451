package dev.stoa.api.internal.match;

import dev.stoa.api.host.NewGame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a server adds to one player's host. A request that cannot be met throws a {@link HostException} or an {@link OptionException}. */
public interface Lobby {
    /** Returns the name of the player. */
    String player();

    /** Returns the matches that the player is in, may join or may watch, the latest first. It waits for no match. */
    List<MatchListing> matches();

    /** Returns the unfinished shared match with a seat of the player's that has changed last. */
    default Optional<MatchListing> latestOwnMatch() {
        return matches().stream()
                .filter(match -> match.shared() && match.result().isEmpty() && match.hasPlayer(player()))
                .findFirst();
    }

    /** Calls a listener, on any thread, whenever the {@link #matches} change. Returns what ends the calls. */
    Runnable onChange(Runnable listener);

    /** Calls a listener, on any thread, whenever the player's turn comes in a shared match. Returns what ends the calls. */
    Runnable onTurn(Runnable listener);

    /** Returns the names of the players who are logged in. */
    List<String> online();

    /** Returns a game for each mode that can have several seats, with all the seats but the first open. */
    List<NewGame> sharedGames();

    /** Returns whether a game leaves a seat to another player. Such a game has no seed of the player's choice, and may have a clock. */
    boolean isShared(NewGame game);

    /** Creates a shared match, with a time for each move if it is to have a clock. */
    MatchSession create(NewGame game, Optional<Duration> clock);

    /** Returns to the player's seat, or else takes an open one: the one that is named, or the first. */
    MatchSession join(String matchId, Optional<String> seat);

    MatchSession watch(String matchId);

    /** Invites the players of a finished match to another with the same settings, or accepts that invitation if one of them was quicker. */
    MatchSession playAgain(String matchId);

    /** Leaves the player's seats to a bot for good, declines a seat that is kept for them, or cancels their match before it begins. */
    void leave(String matchId);

    /** Returns to the game in which the player's last connection broke off, or is still open. */
    Optional<MatchSession> reconnect();

    /** Returns each player's best score for each setup: first those of the daily games, the latest day first, and then the rest. */
    List<NamedScore> scores();
}
