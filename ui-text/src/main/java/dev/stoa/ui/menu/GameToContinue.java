package dev.stoa.ui.menu;

import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.Lobby;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** The game that "Continue" opens: the latest save that is not over, or on a server, a shared match that has moved on since. */
public record GameToContinue(String name, String modeId, String summary, Instant time, Supplier<MatchSession> open) {
    public static Optional<GameToContinue> of(PlayerHost host) {
        Optional<GameToContinue> latest = host.lobby().flatMap(GameToContinue::sharedMatch);
        for (StoredGame save : host.saves()) {
            if (!save.finished()) {
                return latest.isPresent() && latest.get().time().isAfter(save.time())
                        ? latest
                        : Optional.of(new GameToContinue(
                                save.name(),
                                save.modeId(),
                                save.summary(),
                                save.time(),
                                () -> host.resume(save.name())));
            }
        }
        return latest;
    }

    private static Optional<GameToContinue> sharedMatch(Lobby lobby) {
        return lobby.latestOwnMatch()
                .map(match -> new GameToContinue(
                        "match " + match.id(),
                        match.modeId(),
                        LobbyMenu.label(match) + ", "
                                + LobbyMenu.state(match, lobby.player()).plain(),
                        match.changed(),
                        () -> lobby.join(match.id(), Optional.empty())));
    }
}
