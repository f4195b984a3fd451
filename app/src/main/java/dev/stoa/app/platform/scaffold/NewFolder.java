package dev.stoa.app.platform.scaffold;

import dev.stoa.api.host.HostException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills a folder that is new or empty. It never overwrites, and leaves nothing behind if it fails. */
public final class NewFolder {
    private final Path folder;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** Hidden files, such as a fresh {@code .git}, may be there already. */
    public NewFolder(Path folder) {
        this.folder = folder;
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !isEmptyFolder(folder)) {
            throw new HostException(
                    folder + " exists and is not an empty folder. Nothing was written; choose another name.");
        }
    }

    private static boolean isEmptyFolder(Path folder) {
        try (Stream<Path> inside = Files.list(folder)) {
            return inside.allMatch(file -> String.valueOf(file.getFileName()).startsWith("."));
        } catch (IOException e) {
            return false;
        }
    }

    public void add(String path, String text) {
        add(path, text.getBytes(StandardCharsets.UTF_8));
    }

    public void add(String path, byte[] bytes) {
        boolean usersOwn = path.startsWith(".") && Files.exists(folder.resolve(path), LinkOption.NOFOLLOW_LINKS);
        if (!usersOwn) {
            files.put(path, bytes);
        }
    }

    public void write() {
        Deque<Path> made = new ArrayDeque<>();
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.toAbsolutePath().resolve(file.getKey());
                makeFolder(path.getParent(), made);
                made.push(Files.createFile(path));
                Files.write(path, file.getValue());
            }
        } catch (IOException | InvalidPathException e) {
            made.forEach(path -> path.toFile().delete());
            String reason = e instanceof AccessDeniedException
                    ? "there is no permission to write " + e.getMessage()
                    : e instanceof FileAlreadyExistsException ? e.getMessage() + " is in the way" : e.getMessage();
            throw new HostException("Nothing was written to " + folder + ": " + reason + ".", e);
        }
    }

    private static void makeFolder(@Nullable Path folder, Deque<Path> made) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            makeFolder(folder.getParent(), made);
            made.push(Files.createDirectory(folder));
        }
    }
}
