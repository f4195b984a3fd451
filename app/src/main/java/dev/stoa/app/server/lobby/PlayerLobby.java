package dev.stoa.app.server.lobby;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.internal.match.Lobby;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.NamedScore;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.app.platform.match.SeatedGame;
import dev.stoa.data.text.DebugLog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lobby as one connection's player uses it. */
public final class PlayerLobby implements Lobby {
    private final ServerParts server;
    private final MatchDirectory directory;
    private final ServerHost host;
    private final ConnectionGames games;
    private final SeatChoices seats;

    PlayerLobby(
            ServerParts server, MatchDirectory directory, ServerHost host, ConnectionGames games, SeatChoices seats) {
        this.server = server;
        this.directory = directory;
        this.host = host;
        this.games = games;
        this.seats = seats;
    }

    @Override
    public String player() {
        return games.account().name();
    }

    @Override
    public List<MatchListing> matches() {
        return directory.listingsFor(player());
    }

    @Override
    public Runnable onChange(Runnable listener) {
        return directory.events().onChange(player(), listener);
    }

    @Override
    public Runnable onTurn(Runnable listener) {
        return directory.events().onTurn(player(), listener);
    }

    @Override
    public List<String> online() {
        return directory.events().online();
    }

    @Override
    public List<NewGame> sharedGames() {
        List<NewGame> found = new ArrayList<>();
        for (ModeInfo mode : host.modes()) {
            try {
                List<Option> options = host.options(mode.id());
                host.supervised(
                                mode.id(),
                                () -> SeatChoices.gameForSeveral(
                                        server.installation().mode(mode.id()), options))
                        .ifPresent(found::add);
            } catch (HostException | OptionException broken) {
                DebugLog.trace(broken); // The other modes can still be played.
            }
        }
        return found;
    }

    @Override
    public boolean isShared(NewGame game) {
        return seats.isShared(game);
    }

    @Override
    public SeatSession create(NewGame game, Optional<Duration> clock) {
        if (game.seed().isPresent()) {
            throw new OptionException(
                    "Nobody may choose the seed of a shared match, so it cannot be the daily game either.");
        }
        directory.requireRoomForMatch(player(), Optional.empty());
        SeatedGame seated = host.prepare(game);
        SharedMatch match = directory.newSharedMatch(
                SharedMatch.describeNew(seated, seats.rosterOf(game, seated.seats()), clock, server));
        return games.play(visitor -> match.begin(seated, visitor));
    }

    @Override
    public SeatSession join(String matchId, Optional<String> seat) {
        return games.play(visitor -> directory.get(matchId).join(visitor, seat));
    }

    @Override
    public SeatSession watch(String matchId) {
        return games.watch(directory.get(matchId)::watch);
    }

    @Override
    public SeatSession playAgain(String matchId) {
        if (!(directory.get(matchId) instanceof SharedMatch ended)
                || !ended.listing().hasPlayer(player())) {
            throw new HostException("You have not played in that match.");
        }
        Optional<MatchListing> invitation = matches().stream()
                .filter(match -> ended.rematchId().equals(Optional.of(match.id()))
                        && (match.hasPlayer(player())
                                || !match.seatsOpenTo(player()).isEmpty()))
                .findFirst();
        if (invitation.isPresent()) {
            return join(invitation.get().id(), Optional.empty());
        }
        SeatSession session = create(ended.sameGame(), ended.listing().clock());
        ended.announceRematch(
                player(), session.room().orElseThrow().view().match().id());
        return session;
    }

    @Override
    public void leave(String matchId) {
        HostedMatch match = directory.get(matchId);
        try {
            match.lock().run(() -> match.asShared().leaveForGood(player()));
        } catch (RefusedException refused) {
            throw new HostException(String.valueOf(refused.getMessage()));
        }
    }

    @Override
    public Optional<MatchSession> reconnect() {
        return games.reopenLast(host);
    }

    @Override
    public List<NamedScore> scores() {
        return new Scoreboard(server).ranked();
    }
}
