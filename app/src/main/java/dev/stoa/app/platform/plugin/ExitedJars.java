package dev.stoa.app.platform.plugin;

import dev.stoa.api.value.Value;
import dev.stoa.data.store.Digest;
import dev.stoa.data.store.GameFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Remembers the jars that ended Stoa while they loaded, so that the next start can pass them by until they change. */
public record ExitedJars(Path folder) {
    boolean contains(Path jar) {
        return Files.isDirectory(folder) && Files.exists(marker(jar));
    }

    /** Returns whether it could be remembered. */
    boolean add(Path jar) {
        try {
            Files.createDirectories(folder);
            Files.writeString(marker(jar), jar + "\n");
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }

    private Path marker(Path jar) {
        return folder.resolve(Digest.of(
                new Value.Chars(PluginFinder.identity(jar) + " " + jar.toFile().length() + " " + GameFiles.time(jar))));
    }
}
