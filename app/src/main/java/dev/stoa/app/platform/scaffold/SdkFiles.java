package dev.stoa.app.platform.scaffold;

import dev.stoa.api.host.HostException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files that a mode's project needs from this installation. */
public final class SdkFiles {
    private SdkFiles() {}

    /** Returns the API's jar, then its sources and Javadoc where the installation has them. */
    public static List<Path> files() {
        Path root = Path.of(System.getProperty("stoa.root", "."));
        List<Path> files = new ArrayList<>(apiJarsIn(root.resolve("lib")));
        if (files.isEmpty()) {
            throw new HostException("Stoa's API jar is missing from " + root.resolve("lib")
                    + "; start Stoa with its launcher, or install it again.");
        }
        files.addAll(apiJarsIn(root.resolve("sdk")));
        return files;
    }

    private static List<Path> apiJarsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches("stoa-api-.*\\.jar"))
                    .sorted()
                    .toList();
        } catch (IOException missing) {
            return List.of();
        }
    }
}
