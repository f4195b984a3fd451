package dev.stoa.app.server.lobby;

import dev.stoa.api.internal.match.MatchListing;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Tells the players' screens that the lobby has changed, or that their turn has come. Listeners must return at once. */
public final class LobbyEvents {
    private final Set<Listener> onChange = ConcurrentHashMap.newKeySet();
    private final Set<Listener> onTurn = ConcurrentHashMap.newKeySet();
    private final Map<String, Integer> connections = new ConcurrentSkipListMap<>();

    private record Listener(String player, Runnable call) {}

    Runnable onChange(String player, Runnable call) {
        return listen(onChange, new Listener(player, call));
    }

    Runnable onTurn(String player, Runnable call) {
        return listen(onTurn, new Listener(player, call));
    }

    private static Runnable listen(Set<Listener> listeners, Listener listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    List<String> online() {
        return List.copyOf(connections.keySet());
    }

    /** Counts a player's connections up or down. */
    void countConnection(String player, int change) {
        connections.merge(player, change, (before, more) -> before + more == 0 ? null : before + more);
        tellEveryone();
    }

    void tellEveryone() {
        onChange.forEach(listener -> listener.call().run());
    }

    /** A move concerns only the players of a shared match, so the other lobbies are left asleep. */
    void listingChanged(MatchListing before, MatchListing now) {
        if (!before.seats().equals(now.seats())
                || !before.present().equals(now.present())
                || !before.result().equals(now.result())) {
            tellEveryone();
        } else if (now.shared() && !before.toMove().equals(now.toMove())) {
            onChange.stream()
                    .filter(listener -> now.hasPlayer(listener.player()))
                    .forEach(listener -> listener.call().run());
        }
        if (now.shared() && !before.toMove().equals(now.toMove())) {
            onTurn.stream()
                    .filter(listener -> now.isTurnOf(listener.player()) && !before.isTurnOf(listener.player()))
                    .forEach(listener -> listener.call().run());
        }
    }
}
