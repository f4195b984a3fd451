package dev.stoa.app.platform.plugin;

import com.google.inject.CreationException;
import com.google.inject.spi.Element;
import com.google.inject.spi.Elements;
import com.google.inject.spi.Message;
import dev.stoa.api.content.Content;
import dev.stoa.api.mapping.Shape;
import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.data.pack.LoadResult;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Opens one plugin, and runs a jar's code under a time limit. What fails comes back as a broken plugin. */
final class PluginLoader implements AutoCloseable {
    static final Duration TIMEOUT = Duration.ofSeconds(15);

    /** Runs a jar's code on top of a class loader. */
    private interface Loading {
        ModeJar.Contents load(ClassLoader parent) throws IOException;
    }

    private final PluginFinder finder;
    private final ExitedJars exited;
    /** They stay open for as long as their classes may be in use. */
    private final List<PluginClassLoader> opened = new CopyOnWriteArrayList<>();

    PluginLoader(PluginFinder finder, ExitedJars exited) {
        this.finder = finder;
        this.exited = exited;
    }

    /** Loads a plugin, with the modes of other jars to stand on, and the class loaders of the jars that it depends on. */
    Plugin load(Path path, List<GameMode> jarModes, List<ClassLoader> dependencies) {
        if (finder.isSwitchedOff(path)) {
            return Plugin.switchedOff(path);
        }
        if (exited.contains(path)) {
            return Plugin.broken(
                    path, "The jar called System.exit while it loaded, and is skipped until the file changes.");
        }
        String name = Plugin.nameOf(path).toLowerCase(Locale.ROOT);
        if (name.endsWith(".json") && Files.isRegularFile(path)) {
            return Plugin.broken(path, "A lone JSON file is no pack; give the folder that holds it and its pack.json.");
        }
        try {
            Optional<ModeJar> jar = codeAt(path);
            if (jar.isPresent()) {
                return loadJar(path, jar.get(), jarModes, dependencies);
            }
        } catch (IOException e) {
            return Plugin.broken(path, List.of(Problem.unreadable(path.toString(), e)));
        }
        Pack pack = Pack.at(path);
        if (isJar(path) && pack.lacksManifest()) {
            return Plugin.broken(
                    path,
                    "The jar has no pack.json, and names no mode in META-INF/services/" + GameMode.class.getName()
                            + ".");
        }
        return new Plugin(
                path,
                true,
                pack.manifest().map(PluginManifest::of).orElse(PluginManifest.NONE),
                List.of(),
                List.of(),
                List.of(pack),
                List.of());
    }

    private static boolean isJar(Path path) {
        return Plugin.nameOf(path).toLowerCase(Locale.ROOT).endsWith(".jar") && Files.isRegularFile(path);
    }

    /** Only a file named {@code .jar} is ever run, or a folder of classes that was named on the command line. */
    private Optional<ModeJar> codeAt(Path path) throws IOException {
        return isJar(path) ? ModeJar.open(path) : finder.isInFolder(path) ? Optional.empty() : ModeJar.ofClasses(path);
    }

    /** Such a jar is loaded after the modes. */
    boolean onlyExtends(Path path) {
        return !finder.isSwitchedOff(path)
                && peek(path).filter(ModeJar::onlyExtends).isPresent();
    }

    /** Looks at a jar, and runs nothing of it. */
    Optional<ModeJar> peek(Path path) {
        try {
            return codeAt(path);
        } catch (IOException reportedByLoad) {
            return Optional.empty();
        }
    }

    private Plugin loadJar(Path path, ModeJar jar, List<GameMode> jarModes, List<ClassLoader> dependencies) {
        if (jar.newerApi().isPresent()) {
            return Plugin.broken(
                    path,
                    "The jar needs a newer Stoa: it was built for API "
                            + jar.newerApi().get() + ", and this is " + ModeJar.API_VERSION + ".");
        }
        String subject = Files.isDirectory(path) ? "The folder" : "The jar";
        try {
            ModeJar.Contents contents = TimeLimitedCall.run(
                    TIMEOUT,
                    () -> onItsMode(
                            parent -> {
                                PluginClassLoader loader = new PluginClassLoader(
                                        path, jar.manifest().version(), parent, dependencies);
                                opened.add(loader);
                                return ModeJar.load(loader);
                            },
                            jarModes));
            return contents.modes().isEmpty()
                            && contents.extensions().isEmpty()
                            && contents.packs().isEmpty()
                    ? Plugin.broken(path, subject + "'s files in META-INF/services name no mode and offer no pack.")
                    : new Plugin(
                            path,
                            true,
                            jar.manifest().orWordsOf(contents.packs()),
                            contents.modes(),
                            contents.extensions(),
                            contents.packs(),
                            List.of());
        } catch (TimeLimitedCall.Failure e) {
            boolean mayLackMode = jar.onlyExtends() && FailureText.lacksAClass(e);
            return Plugin.broken(
                    path,
                    subject + " cannot be loaded: " + e.getMessage()
                            + (mayLackMode
                                    ? " Is the mode that it extends installed and switched on? A class of another extension takes Stoa-Dependencies in the manifest."
                                    : ""));
        }
    }

    /**
     * Loads a jar on top of the mode that it extends. Only its code can say which mode that is, and if that code does not link
     * without the mode, each is tried.
     */
    private static ModeJar.Contents onItsMode(Loading jar, List<GameMode> jarModes) throws IOException {
        Optional<ModeJar.Contents> alone = jarModes.isEmpty() ? Optional.empty() : ifItLinks(jar, GameMode.class);
        for (GameMode mode : jarModes) {
            if (alone.map(contents -> contents.extendsMode(mode)).orElse(true)) {
                Optional<ModeJar.Contents> onMode =
                        ifItLinks(jar, mode.getClass()).filter(contents -> contents.extendsMode(mode));
                if (onMode.isPresent()) {
                    return onMode.get();
                }
            }
        }
        return alone.isPresent() ? alone.get() : jar.load(GameMode.class.getClassLoader());
    }

    private static Optional<ModeJar.Contents> ifItLinks(Loading jar, Class<?> beside) throws IOException {
        try {
            return Optional.of(jar.load(beside.getClassLoader()));
        } catch (LinkageError | ServiceConfigurationError e) {
            if (FailureText.lacksAClass(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** Returns the plugin if each of its modes can be wired with its base packs, and a broken one if not. */
    static Plugin tryModes(Plugin plugin, Function<String, List<Pack>> basePacks) {
        for (GameMode mode : plugin.modes()) {
            String id = mode.info().id();
            List<Pack> base = basePacks.apply(id);
            try {
                LoadResult result = TimeLimitedCall.run(TIMEOUT, () -> {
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

    /** Returns a mode with more extensions, if it can be wired so. The {@code packs} are those of their own jars. */
    static GameMode tryExtensions(GameMode mode, List<ModeExtension> extensions, List<Pack> base, List<Pack> packs)
            throws TimeLimitedCall.Failure {
        return TimeLimitedCall.run(TIMEOUT, () -> {
            GameMode extended = ExtendedMode.of(mode, extensions);
            LoadResult loaded = PackLoader.load(extended, base, packs);
            wire(
                    extended,
                    loaded.content()
                            .orElseThrow(() -> new IllegalArgumentException(PluginReport.reason(loaded.baseProblems())))
                            .content());
            return extended;
        });
    }

    /** An injector would log the whole stack trace of a module that throws, so the module is first run without one. */
    private static void wire(GameMode mode, Content content) {
        for (Element element : Elements.getElements(mode.module())) {
            if (element instanceof Message failure) {
                throw new CreationException(List.of(failure));
            }
        }
        ExtendedMode.addedBotsOf(mode).keySet().forEach(WiredMode.of(mode, content, Map.of())::bot);
    }

    /** Lets go of the jars, which Windows would not let anyone move. */
    @Override
    public void close() {
        opened.forEach(IOUtils::closeQuietly);
    }
}
