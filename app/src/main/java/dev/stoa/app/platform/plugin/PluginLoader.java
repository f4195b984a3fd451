package dev.stoa.app.platform.plugin;

import com.google.inject.CreationException;
import com.google.inject.spi.Element;
import com.google.inject.spi.Elements;
import com.google.inject.spi.Message;
import dev.stoa.api.content.Content;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.data.pack.LoadResult;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Opens one plugin, and runs a jar's code under a time limit. What fails comes back as a broken plugin. */
final class PluginLoader {
    static final Duration PATIENCE = Duration.ofSeconds(15);

    private PluginLoader() {}

    /** Only a file named {@code .jar} is ever run, or a folder of classes that was {@code named} on the command line. */
    static Plugin load(Path path, boolean named, ExitedJars exited) {
        if (exited.contains(path)) {
            return Plugin.broken(
                    path, "The jar called System.exit while it loaded, and is skipped until the file changes.");
        }
        String name = Plugin.nameOf(path).toLowerCase(Locale.ROOT);
        if (name.endsWith(".json") && Files.isRegularFile(path)) {
            return Plugin.broken(path, "A lone JSON file is no pack; give the folder that holds it and its pack.json.");
        }
        boolean isJar = name.endsWith(".jar") && Files.isRegularFile(path);
        try {
            Optional<ModeJar> jar = isJar ? ModeJar.open(path) : named ? ModeJar.ofClasses(path) : Optional.empty();
            if (jar.isPresent()) {
                return loadJar(path, jar.get());
            }
        } catch (IOException e) {
            return Plugin.broken(path, List.of(Problem.unreadable(path.toString(), e)));
        }
        Pack pack = Pack.at(path);
        if (isJar && pack.lacksManifest()) {
            return Plugin.broken(
                    path,
                    "The jar has no pack.json, and names no mode in META-INF/services/" + GameMode.class.getName()
                            + ".");
        }
        return new Plugin(
                path, true, pack.manifest().flatMap(PackManifest::version), List.of(), List.of(pack), List.of());
    }

    private static Plugin loadJar(Path path, ModeJar jar) {
        if (jar.newerApi().isPresent()) {
            return Plugin.broken(
                    path,
                    "The jar needs a newer Stoa: it was built for API "
                            + jar.newerApi().get() + ", and this is " + ModeJar.API_VERSION + ".");
        }
        String subject = Files.isDirectory(path) ? "The folder" : "The jar";
        try {
            ModeJar.Contents contents = TimeLimitedCall.run(PATIENCE, jar::load);
            return contents.modes().isEmpty() && contents.packs().isEmpty()
                    ? Plugin.broken(path, subject + "'s files in META-INF/services name no mode and offer no pack.")
                    : new Plugin(path, true, jar.version(), contents.modes(), contents.packs(), List.of());
        } catch (TimeLimitedCall.Failure e) {
            return Plugin.broken(path, subject + " cannot be loaded: " + e.getMessage());
        }
    }

    /** Returns the plugin if each of its modes can be wired with its base packs, and a broken one if not. */
    static Plugin tryModes(Plugin plugin, Function<String, List<Pack>> basePacks) {
        for (GameMode mode : plugin.modes()) {
            String id = mode.info().id();
            List<Pack> base = basePacks.apply(id);
            try {
                LoadResult result = TimeLimitedCall.run(PATIENCE, () -> {
                    mode.contentTypes().forEach(type -> new Shape.Struct(type.record()).fields());
                    LoadResult loaded = PackLoader.load(mode, base, List.of());
                    loaded.content().ifPresent(content -> wire(mode, content.content()));
                    return loaded;
                });
                if (result.content().isEmpty()) {
                    Stream<Problem> unread = plugin.packs().stream()
                            .filter(pack -> pack.manifest().isEmpty())
                            .flatMap(pack -> pack.problems().stream());
                    return Plugin.broken(
                            plugin.path(),
                            Stream.concat(unread, result.baseProblems().stream())
                                    .toList());
                }
            } catch (TimeLimitedCall.Failure e) {
                return Plugin.broken(plugin.path(), "The mode '" + id + "' cannot be set up: " + e.getMessage());
            }
        }
        return plugin;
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
}
