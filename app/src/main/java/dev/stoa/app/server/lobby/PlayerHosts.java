package dev.stoa.app.server.lobby;

import dev.stoa.app.server.account.Account;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/** Gives each connection of a server its host, and remembers the game that a player was in when a connection broke off. */
public final class PlayerHosts {
    private final ServerParts server;
    private final MatchDirectory directory;
    private final OddsLimiter odds;
    private final Map<String, ConnectionGames.LastGame> lastGames = new ConcurrentHashMap<>();

    public PlayerHosts(ServerParts server, MatchDirectory directory) {
        this.server = server;
        this.directory = directory;
        this.odds = new OddsLimiter(server);
    }

    /**
     * Returns the host for one connection, which the caller closes.
     *
     * @param atTerminal whether a person plays, and not a script
     * @param isLost tells whether the connection has ended without its player choosing that
     */
    public ServerHost open(Account account, boolean atTerminal, BooleanSupplier isLost) {
        ConnectionGames games =
                new ConnectionGames(account, atTerminal ? lastGames : new ConcurrentHashMap<>(), isLost);
        return new ServerHost(server, directory, odds, games, atTerminal);
    }
}
