package dev.stoa.app.server.guard;

import dev.stoa.api.host.HostException;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Pattern;

/** Keeps the server's paths, and whatever a failing mode says, from the players. The owner's log gets the whole text. */
public final class Redactor {
    private static final Pattern ABSOLUTE_PATH = Pattern.compile(
            "(?:(?<![^\\s('\"])|\\b(?:jar:)?file:)(?:/|[A-Za-z]:\\\\)[^\\s'\"()]*[/\\\\]([^\\s'\"()/\\\\]*)");

    private final List<String> folders;
    private final ServerLog log;

    /** A failure that each session of a match meets is logged once. */
    private final Set<Throwable> logged = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** Any absolute path is found, but one with a space in it only under these {@code folders}. */
    public Redactor(List<Path> folders, ServerLog log) {
        this.folders = folders.stream()
                .map(Path::toString)
                .filter(folder -> folder.length() > 1)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        this.log = log;
    }

    /** Leaves only the last name of each path in a sentence. */
    public String withoutPaths(String sentence) {
        String text = sentence;
        for (String folder : folders) {
            text = text.replace(folder, "/the/server");
        }
        return ABSOLUTE_PATH.matcher(text).replaceAll("$1");
    }

    /** Returns the failure that a player may see. What a mode threw is left out, since it could tell a secret of the game. */
    public HostException forPlayers(HostException failure, String modeId) {
        String sentence = String.valueOf(failure.getMessage());
        boolean threw = failure.getCause() != null && !(failure.getCause() instanceof StoreException);
        String shown = threw
                ? "The game" + (modeId.isEmpty() ? "" : " of '" + modeId + "'")
                        + " has failed. The server's log has the reason."
                : withoutPaths(sentence);
        if (!shown.equals(sentence) && logged.add(failure)) {
            if (threw) {
                log.write("failure: " + sentence, failure);
            } else {
                log.write("failure: " + sentence);
            }
        }
        return new HostException(shown);
    }
}
