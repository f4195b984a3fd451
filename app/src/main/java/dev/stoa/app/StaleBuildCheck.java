package dev.stoa.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells a checkout's launcher for Windows, which cannot compare the times of files, whether it has to build. */
public final class StaleBuildCheck {
    private StaleBuildCheck() {}

    public static void main(String[] args) throws IOException {
        System.exit(isStale(Path.of(args[0])) ? 1 : 0);
    }

    /** Folders count too, since deleting a file changes only its folder. */
    static boolean isStale(Path checkout) throws IOException {
        long built = checkout.resolve("app/target/stoa/VERSION").toFile().lastModified();
        List<Path> sources = new ArrayList<>(List.of(checkout.resolve("pom.xml"), checkout.resolve("app/src/dist")));
        try (Stream<Path> modules = Files.list(checkout)) {
            modules.forEach(module -> sources.addAll(List.of(module.resolve("pom.xml"), module.resolve("src/main"))));
        }
        for (Path source : sources) {
            try (Stream<Path> files = Files.exists(source) ? Files.walk(source) : Stream.empty()) {
                if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
                    return true;
                }
            }
        }
        return false;
    }
}
