package dev.stoa.app.server.account;

import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.server.guard.CpuBudget;
import dev.stoa.app.server.guard.ServerLog;
import dev.stoa.app.server.guard.TokenBucket;
import dev.stoa.data.server.ServerLimits;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.PublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The players of a server. Each has a folder, named after them, with their keys and their own home. A name is taken for as long as its file of keys is there, even if that is empty. */
public final class Accounts {
    private static final Duration CPU_BURST = Duration.ofSeconds(30);
    private static final int REMARKS_AT_ONCE = 8;
    private static final double REMARKS_A_SECOND = 0.5;

    private final Path folder;
    private final PlayerNames names;
    private final ServerLimits limits;
    private final ServerLog log;
    private final Map<String, Account> inUse = new ConcurrentHashMap<>();

    public Accounts(Path folder, PlayerNames names, ServerLimits limits, ServerLog log) {
        this.folder = folder;
        this.names = names;
        this.limits = limits;
        this.log = log;
    }

    /** Whether a name, in any letter case, is a player's. */
    public boolean isRegistered(String typed) {
        return PlayerNames.canonical(typed)
                .filter(name -> Files.exists(keyFile(name)))
                .isPresent();
    }

    /** Returns the player whom a word means where it could also mean a bot, if it means one. */
    public Optional<String> playerNamed(String typed) {
        return PlayerNames.canonical(typed).filter(name -> !names.isReserved(name) && isRegistered(name));
    }

    /** Returns why nobody can log in under a name, if nobody can. */
    public Optional<String> problemWith(String typed) {
        return isRegistered(typed) ? Optional.empty() : names.problemWith(typed);
    }

    public boolean hasKey(String name, PublicKey key) {
        return KeyFile.contains(keyFile(name), key, log::writeOnce);
    }

    /** Changes whenever the owner edits a player's keys. */
    public Instant keysChanged(String name) {
        return GameFiles.time(keyFile(name));
    }

    private Path keyFile(String name) {
        return folder.resolve(name).resolve(KeyFile.NAME);
    }

    /** Gives a free name to a key, which its holder must have proved to own. The folder appears whole or not at all. What
     * an earlier player of that name has left is set aside first: their files here, and their seats by {@code forgetEarlier}. */
    public synchronized void register(String name, PublicKey key, Consumer<String> forgetEarlier)
            throws StoreException {
        if (isRegistered(name)) {
            throw StoreException.refused("Somebody else has just taken the name '" + name + "'. Choose another.");
        }
        if (all().size() >= limits.players()) {
            throw StoreException.refused("This server has its " + limits.players() + " players, and takes no more.");
        }
        forgetEarlier.accept(name);
        Path draft = folder.resolve("." + name);
        try {
            if (Files.exists(folder.resolve(name))) {
                Files.move(
                        folder.resolve(name),
                        folder.resolve(name + ".until-" + Instant.now().toEpochMilli()));
            }
            Files.writeString(
                    Files.createDirectories(draft).resolve(KeyFile.NAME),
                    KeyFile.lineFor(key),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw StoreException.failed("write", draft, e);
        }
    }

    /** The names of all the players, in order. */
    public List<String> all() {
        return new GameFiles(folder, "")
                .all().keySet().stream()
                        .filter(name -> PlayerNames.canonical(name).equals(Optional.of(name)) && isRegistered(name))
                        .toList();
    }

    public Account get(String name) {
        return inUse.computeIfAbsent(
                name,
                any -> new Account(
                        name,
                        new StoaHome(folder.resolve(name)),
                        new CpuBudget(limits.corePercentPerPlayer(), CPU_BURST),
                        new TokenBucket(REMARKS_AT_ONCE, REMARKS_A_SECOND)));
    }
}
