package dev.stoa.ui.controller;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.StoredGame;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The saves and recordings of the games that are over, to be cleared in one step. */
public record FinishedGames(List<StoredGame> saves, List<StoredGame> recordings) {
    public static final String LABEL = "Clear finished games";

    public static FinishedGames of(Host host) {
        return new FinishedGames(host.finishedSaves(), host.finishedRecordings());
    }

    public boolean isEmpty() {
        return saves.isEmpty() && recordings.isEmpty();
    }

    /** Such as {@code 2 saves and 1 recording of finished games}. */
    public String describe() {
        return NumberText.count(saves.size(), "save") + " and " + NumberText.count(recordings.size(), "recording")
                + " of finished games";
    }

    public String question() {
        return "Delete " + describe() + " for good?";
    }

    /**
     * Deletes those that have not changed since they were listed.
     *
     * @throws HostException once the rest are gone, if some could not be deleted
     */
    public void delete(Host host) {
        List<HostException> failures = new ArrayList<>();
        delete(host, StoredGameKind.SAVES, Set.copyOf(saves), failures);
        delete(host, StoredGameKind.RECORDINGS, Set.copyOf(recordings), failures);
        if (!failures.isEmpty()) {
            throw new HostException(
                    "All but " + NumberText.count(failures.size(), "file") + " are deleted. "
                            + failures.get(0).getMessage(),
                    failures.get(0));
        }
    }

    private static void delete(Host host, StoredGameKind kind, Set<StoredGame> agreed, List<HostException> failures) {
        for (StoredGame game : kind.list(host)) {
            try {
                if (agreed.contains(game)) {
                    kind.delete(host, game);
                }
            } catch (HostException e) {
                failures.add(e);
            }
        }
    }
}
