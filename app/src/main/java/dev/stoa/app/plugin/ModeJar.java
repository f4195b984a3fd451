package dev.stoa.app.plugin;

import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.Pack;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A jar with code, behind a class loader of its own. The loader asks Stoa's first, so a bundled API is never used. */
public final class ModeJar {
    /** The newest API that this Stoa has. A jar names the one it was built for in its manifest. */
    public static final String API_VERSION = "1.1";

    private static final String API_ATTRIBUTE = "Stoa-Api-Version";
    private static final Pattern VERSION = Pattern.compile("(\\d{1,6})(?:\\.(\\d{1,6}))?.*");

    private final Path path;
    private final Optional<String> builtFor;

    private ModeJar(Path path, Optional<String> builtFor) {
        this.path = path;
        this.builtFor = builtFor;
    }

    /** What a jar's services offer. */
    record Offer(List<GameMode> modes, List<Pack> packs) {}

    /** Returns nothing for a jar that declares neither service, which can only be a data pack. */
    static Optional<ModeJar> open(Path path) throws IOException {
        try (JarFile jar = new JarFile(path.toFile())) {
            if (Stream.of(GameMode.class, ContentProvider.class)
                    .allMatch(service -> jar.getEntry("META-INF/services/" + service.getName()) == null)) {
                return Optional.empty();
            }
            return Optional.of(new ModeJar(
                    path, Optional.ofNullable(jar.getManifest()).map(manifest -> manifest.getMainAttributes()
                            .getValue(API_ATTRIBUTE))));
        }
    }

    /** Returns the version of the API that the jar was built for, if that is newer than this one. */
    Optional<String> newerApi() {
        return builtFor.filter(version -> rank(version) > rank(API_VERSION));
    }

    private static long rank(String version) {
        Matcher parts = VERSION.matcher(version.strip());
        return parts.matches()
                ? Long.parseLong(parts.group(1)) * 1_000_000
                        + Long.parseLong(Objects.requireNonNullElse(parts.group(2), "0"))
                : 0;
    }

    /** Runs the jar's code. The loader stays open for as long as its classes are in use. */
    Offer load() throws IOException {
        ClassLoader loader = new URLClassLoader(new URL[] {path.toUri().toURL()}, GameMode.class.getClassLoader()) {
            /** Keeps ServiceLoader from finding Stoa's own services again in every jar. */
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return name.startsWith("META-INF/services/dev.stoa.") ? findResources(name) : super.getResources(name);
            }
        };
        List<GameMode> modes = new ArrayList<>();
        for (GameMode mode : ServiceLoader.load(GameMode.class, loader)) {
            Objects.requireNonNull(mode.info(), "info() returned null.");
            modes.add(mode);
        }
        List<Pack> packs = new ArrayList<>();
        for (ContentProvider provider : ServiceLoader.load(ContentProvider.class, loader)) {
            provider.packs().forEach(files -> packs.add(Pack.of(files)));
        }
        return new Offer(modes, packs);
    }
}
