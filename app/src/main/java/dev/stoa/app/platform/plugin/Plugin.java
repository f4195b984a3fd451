package dev.stoa.app.platform.plugin;

import com.google.inject.CreationException;
import com.google.inject.spi.Element;
import com.google.inject.spi.Elements;
import com.google.inject.spi.Message;
import dev.stoa.api.content.Content;
import dev.stoa.api.host.Printable;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.data.pack.LoadResult;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file or folder that the user added: what it offers, or why it is skipped as a whole. */
record Plugin(
        Path path,
        boolean enabled,
        Optional<String> declaredVersion,
        List<GameMode> modes,
        List<Pack> packs,
        List<Problem> problems) {
    static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Pattern VERSION_IN_NAME = Pattern.compile("(?i)[-_ ]v?(\\d.*?)(\\.jar|\\.zip)?$");

    static Plugin switchedOff(Path path) {
        return new Plugin(path, false, Optional.empty(), List.of(), List.of(), List.of());
    }

    /** Only a file named {@code .jar} is ever run. */
    static Plugin open(Path path) {
        String name = nameOf(path).toLowerCase(Locale.ROOT);
        if (name.endsWith(".json") && Files.isRegularFile(path)) {
            return broken(path, "A lone JSON file is no pack; give the folder that holds it and its pack.json.");
        }
        boolean isJar = name.endsWith(".jar") && Files.isRegularFile(path);
        try {
            Optional<ModeJar> jar = isJar ? ModeJar.open(path) : Optional.empty();
            if (jar.isPresent()) {
                return run(path, jar.get());
            }
        } catch (IOException e) {
            return broken(path, List.of(Problem.unreadable(path.toString(), e)));
        }
        Pack pack = Pack.at(path);
        if (isJar && pack.lacksManifest()) {
            return broken(
                    path,
                    "The jar has no pack.json, and names no mode in META-INF/services/" + GameMode.class.getName()
                            + ".");
        }
        return new Plugin(
                path, true, pack.manifest().flatMap(PackManifest::version), List.of(), List.of(pack), List.of());
    }

    private static Plugin run(Path path, ModeJar jar) {
        if (jar.newerApi().isPresent()) {
            return broken(
                    path,
                    "The jar needs a newer Stoa: it was built for API "
                            + jar.newerApi().get() + ", and this is " + ModeJar.API_VERSION + ".");
        }
        try {
            ModeJar.Offer offer = TimeLimitedCall.run(PATIENCE, jar::load);
            return offer.modes().isEmpty() && offer.packs().isEmpty()
                    ? broken(path, "The jar's files in META-INF/services name no mode and offer no pack.")
                    : new Plugin(path, true, jar.version(), offer.modes(), offer.packs(), List.of());
        } catch (TimeLimitedCall.Failure e) {
            return broken(path, "The jar cannot be loaded: " + e.getMessage());
        }
    }

    /** Returns this plugin if each of its modes can be wired with its base packs, and a broken one if not. */
    Plugin tried(Function<String, List<Pack>> basePacks) {
        for (GameMode mode : modes) {
            String id = mode.info().id();
            List<Pack> base = basePacks.apply(id);
            try {
                LoadResult loading = TimeLimitedCall.run(PATIENCE, () -> {
                    mode.contentTypes().forEach(type -> new Shape.Struct(type.record()).fields());
                    LoadResult loaded = PackLoader.load(mode, base, List.of());
                    loaded.content().ifPresent(content -> wire(mode, content.content()));
                    return loaded;
                });
                if (loading.content().isEmpty()) {
                    Stream<Problem> unread = packs.stream()
                            .filter(pack -> pack.manifest().isEmpty())
                            .flatMap(pack -> pack.problems().stream());
                    return broken(
                            path,
                            Stream.concat(unread, loading.baseProblems().stream())
                                    .toList());
                }
            } catch (TimeLimitedCall.Failure e) {
                return broken(path, "The mode '" + id + "' cannot be set up: " + e.getMessage());
            }
        }
        return this;
    }

    /** An injector would log the whole stack trace of a module that throws, so the module is first run without one. */
    private static void wire(GameMode mode, Content content) {
        for (Element element : Elements.getElements(mode.module())) {
            if (element instanceof Message failure) {
                throw new CreationException(List.of(failure));
            }
        }
        WiredMode.of(mode, content, Map.of());
    }

    /** The version that it declares, or else the one in its name, as in {@code chess-1.2.jar}. */
    Optional<String> version() {
        return declaredVersion.or(() -> VERSION_IN_NAME
                .matcher(nameOf(path))
                .results()
                .map(match -> match.group(1))
                .findFirst());
    }

    boolean declares(String modeId) {
        return modes.stream().anyMatch(mode -> mode.info().id().equals(modeId));
    }

    /** Its packs for modes that are not its own. */
    Stream<PackManifest> addedPacks() {
        return packs.stream().flatMap(pack -> pack.manifest().stream()).filter(manifest -> !declares(manifest.mode()));
    }

    /** Says in a few words what it adds. The base packs of its own modes go without saying. */
    String offers() {
        Stream<String> ownModes =
                modes.stream().map(mode -> "mode " + mode.info().id());
        Stream<String> addedPacks = addedPacks().map(manifest -> "pack " + manifest.id() + " for " + manifest.mode());
        return Printable.line(Stream.concat(ownModes, addedPacks).collect(Collectors.joining(", ")));
    }

    static String nameOf(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    static Plugin broken(Path path, String message) {
        return broken(path, List.of(new Problem(SourceLocation.of(path.toString()), message)));
    }

    private static Plugin broken(Path path, List<Problem> problems) {
        return new Plugin(path, true, Optional.empty(), List.of(), List.of(), problems);
    }
}
