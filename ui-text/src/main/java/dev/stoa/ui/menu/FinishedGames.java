package dev.stoa.ui.menu;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Clears the saves and recordings of the games that are over. Each file is read whole before it is deleted, which is
 * slow, so the caller deletes them one at a time and can show progress.
 */
public final class FinishedGames {
    public static final String LABEL = "Clear finished games";

    /** So many files are also read before the question, which can then give exact numbers. */
    private static final int FEW_FILES = 40;

    private record Item(StoredGameKind kind, StoredGame game) {}

    private final PlayerHost host;
    private final List<Item> items;
    private final boolean exact;
    private final List<Item> deleted = new ArrayList<>();
    private final List<HostException> failures = new ArrayList<>();
    private int done;

    public FinishedGames(PlayerHost host) {
        List<Item> listed = Stream.of(StoredGameKind.values())
                .flatMap(kind ->
                        kind.list(host).stream().filter(StoredGame::finished).map(game -> new Item(kind, game)))
                .toList();
        this.host = host;
        this.exact = listed.size() <= FEW_FILES;
        this.items = listed.stream()
                .filter(item -> !exact || item.kind().canClear(host, item.game()))
                .toList();
    }

    /** The number of files to go through. */
    public int total() {
        return items.size();
    }

    public int done() {
        return done;
    }

    public boolean hasNext() {
        return done < total();
    }

    /** Such as {@code 2 saves and 1 recording of finished games}. */
    public String describe() {
        return (exact ? "" : "up to ") + count(items);
    }

    public String question() {
        return "Delete " + describe() + " for good?";
    }

    /** Deletes the next file, unless it turns out to be damaged, open, or changed since it was listed. */
    public void deleteNext() {
        Item item = items.get(done++);
        try {
            if (item.kind().canClear(host, item.game())) {
                item.kind().delete(host, item.game());
                deleted.add(item);
            }
        } catch (HostException e) {
            failures.add(e);
        }
    }

    /**
     * Says what was deleted so far, and what was kept.
     *
     * @throws HostException if some files could not be deleted
     */
    public String report() {
        if (!failures.isEmpty()) {
            throw new HostException(
                    "Deleted " + count(deleted) + ", but " + NumberText.count(failures.size(), "file")
                            + " could not be deleted. " + failures.get(0).getMessage(),
                    failures.get(0));
        }
        int kept = done - deleted.size();
        return "Deleted " + count(deleted) + "."
                + (kept == 0
                        ? ""
                        : " Kept " + NumberText.count(kept, "file")
                                + ": damaged, open, changed, from a newer Stoa, or with a result that is not stored yet.");
    }

    private static String count(List<Item> some) {
        long saves = some.stream()
                .filter(item -> item.kind() == StoredGameKind.SAVES)
                .count();
        return NumberText.count(saves, "save") + " and " + NumberText.count(some.size() - saves, "recording")
                + " of finished games";
    }
}
