package dev.stoa.app.server.lobby;

import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.app.server.account.Account;
import dev.stoa.app.server.guard.DiskQuota;
import dev.stoa.data.server.StoredMatch;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** All the matches of a server, by id. Reading it waits for no match, so one that hangs holds up nobody's lobby. */
public final class MatchDirectory {
    /** How long a finished match stays for its players to look at. They keep its recording. */
    private static final Duration FINISHED_KEPT = Duration.ofDays(7);

    private final ServerParts server;
    private final Path folder;
    private final LobbyEvents events = new LobbyEvents();
    private final Map<String, HostedMatch> matches = new ConcurrentHashMap<>();
    private final Map<String, DiskQuota> quotas = new ConcurrentHashMap<>();
    private final AtomicLong lastId = new AtomicLong();

    /** Lists the shared matches in a folder. One that cannot be read is logged, and left as it is. */
    public MatchDirectory(ServerParts server, Path folder) {
        this.server = server;
        this.folder = folder;
        new GameFiles(folder, "")
                .all().keySet().stream()
                        .filter(name -> name.matches("[1-9][0-9]{0,14}"))
                        .forEach(this::load);
    }

    private void load(String id) {
        lastId.accumulateAndGet(Long.parseLong(id), Math::max);
        MatchFolder files = new MatchFolder(folder.resolve(id));
        try {
            StoredMatch stored = files.read(server.guards().log()::write);
            matches.put(id, new SharedMatch(server, this, id, files, stored));
        } catch (StoreException e) {
            server.guards().log().write("failure: match " + id + " is skipped. " + e.sentence());
        }
    }

    /** Opens the matches that the server had open when it last stopped, in the background, since their games may be ahead of their listings. */
    public void recoverInterrupted() {
        all(SharedMatch.class)
                .filter(SharedMatch::wasLeftOpen)
                .forEach(match -> server.later(Duration.ZERO, match::recover));
    }

    LobbyEvents events() {
        return events;
    }

    String newId() {
        return Long.toString(lastId.incrementAndGet());
    }

    SharedMatch newSharedMatch(StoredMatch stored) {
        String id = newId();
        return new SharedMatch(server, this, id, new MatchFolder(folder.resolve(id)), stored);
    }

    void add(HostedMatch match) {
        matches.put(match.listing().id(), match);
        events.tellEveryone();
    }

    void replace(HostedMatch old, HostedMatch fresh) {
        matches.replace(old.listing().id(), old, fresh);
        events.tellEveryone();
    }

    void remove(HostedMatch match) {
        matches.remove(match.listing().id(), match);
        events.tellEveryone();
    }

    /** An id may have the {@code #} that the lobby shows. */
    HostedMatch get(String id) {
        HostedMatch match = matches.get(id.startsWith("#") ? id.substring(1) : id);
        if (match == null) {
            throw new HostException("There is no match " + Problem.quote(id) + "; see the lobby, or 'list matches'.");
        }
        return match;
    }

    Optional<OwnGame> openSave(String player, String name) {
        return all(OwnGame.class).filter(own -> own.isSave(player, name)).findFirst();
    }

    private <T extends HostedMatch> Stream<T> all(Class<T> kind) {
        return matches.values().stream().filter(kind::isInstance).map(kind::cast);
    }

    /** The matches that concern a player, the latest first. A finished one concerns only its own players. */
    List<MatchListing> listingsFor(String player) {
        return matches.values().stream()
                .map(HostedMatch::listing)
                .filter(match -> match.result().isEmpty() || (match.shared() && match.hasPlayer(player)))
                .sorted(Comparator.comparing(MatchListing::changed).reversed())
                .toList();
    }

    /** Refuses a player who has created, or sits in, as many unfinished matches as one may, apart from the one that is being joined. */
    void requireRoomForMatch(String player, Optional<SharedMatch> joining) {
        int most = server.guards().limits().matchesPerPlayer();
        long count = all(SharedMatch.class)
                .filter(match -> !joining.equals(Optional.of(match)))
                .map(HostedMatch::listing)
                .filter(match -> match.result().isEmpty() && match.belongsTo(player))
                .count();
        if (count >= most) {
            server.guards().log().write("refused: " + player + " has too many matches");
            throw new HostException(
                    "You are in " + count + " unfinished matches, which is the limit here. Finish or leave one first.");
        }
    }

    /** A player's quota covers their home, and the shared matches that they have created. */
    DiskQuota quotaOf(Account account) {
        int megabytes = server.guards().limits().megabytesPerPlayer();
        return quotas.computeIfAbsent(
                account.name(),
                name -> new DiskQuota(
                        () -> Stream.concat(
                                        Stream.of(account.home().folder()),
                                        all(SharedMatch.class)
                                                .filter(match -> match.listing()
                                                        .creator()
                                                        .equals(name))
                                                .map(SharedMatch::path))
                                .toList(),
                        megabytes,
                        "Your games fill the " + megabytes
                                + " MB that a player has on this server. Delete saves and recordings in the menu to play on. The shared matches that you created count too, until a week after their end."));
    }

    /** Takes a name out of every unfinished match, as if its player had left for good, so that a new player of that name gets no seat of theirs. */
    public void forget(String player) {
        all(SharedMatch.class)
                .filter(match -> match.listing().result().isEmpty()
                        && (match.listing().belongsTo(player) || match.listing().isInvited(player)))
                .forEach(match -> match.lock().run(() -> match.leaveForGood(player)));
    }

    /** Deletes the finished matches that nobody has needed for a while. */
    public void deleteExpired() {
        Instant limit = server.clock().instant().minus(FINISHED_KEPT);
        all(SharedMatch.class)
                .filter(match -> match.listing().result().isPresent()
                        && match.listing().changed().isBefore(limit)
                        && match.listing().present().isEmpty())
                .forEach(match -> server.later(Duration.ZERO, () -> match.lock().run(match::delete)));
    }
}
