package dev.stoa.app.platform.plugin;

import dev.stoa.api.content.ContentProvider;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.text.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** A jar with code, or the folder of classes that would become one, behind a class loader of its own.  */
public final class ModeJar {
    /** The newest API that this Stoa has. A jar names the one it was built for in its manifest. */
    public static final String API_VERSION = "1.2";

    private static final String API_ATTRIBUTE = "Stoa-Api-Version";
    private static final Pattern VERSION = Pattern.compile("(\\d{1,6})(?:\\.(\\d{1,6}))?.*");

    private final PluginManifest described;
    private final Attributes manifest;
    private final boolean onlyExtends;
    private final boolean hasModes;

    private ModeJar(Path path, Predicate<String> hasFile, Attributes manifest) {
        this.onlyExtends = hasFile.test(fileOf(ModeExtension.class)) && !hasFile.test(fileOf(GameMode.class));
        this.hasModes = hasFile.test(fileOf(GameMode.class));
        this.described = PluginManifest.of(manifest).orVersionIn(Plugin.nameOf(path));
        this.manifest = manifest;
    }

    /** Keeps the logger, and so its setting, alive. It is a class of its own because logging is slow to start. */
    private static final class GuiceLog {
        static final Logger LOGGER = Logger.getLogger("com.google.inject");
    }

    /** What a jar's services offer. */
    record Contents(List<GameMode> modes, List<ModeExtension> extensions, List<Pack> packs) {
        boolean extendsMode(GameMode mode) {
            return extensions.stream()
                    .anyMatch(extension -> extension.mode().equals(mode.info().id()));
        }
    }

    /** Returns nothing for a jar that declares no service, which can only be a data pack. */
    static Optional<ModeJar> open(Path path) throws IOException {
        try (JarFile jar = new JarFile(path.toFile())) {
            if (serviceFiles().allMatch(file -> jar.getEntry(file) == null)) {
                return Optional.empty();
            }
            Attributes manifest = jar.getManifest() == null
                    ? new Attributes()
                    : jar.getManifest().getMainAttributes();
            return Optional.of(new ModeJar(path, file -> jar.getEntry(file) != null, manifest));
        }
    }

    /** Returns nothing for a folder that declares no service, or that is a pack, whatever else it holds. */
    static Optional<ModeJar> ofClasses(Path folder) throws IOException {
        Predicate<String> hasFile = file -> Files.isRegularFile(folder.resolve(file));
        boolean classes = serviceFiles().anyMatch(hasFile) && !Files.exists(folder.resolve("pack.json"));
        if (!classes) {
            return Optional.empty();
        }
        Path manifest = folder.resolve(JarFile.MANIFEST_NAME);
        String text = Files.isRegularFile(manifest)
                ? IOUtils.toString(Encodings.reader(new ByteArrayInputStream(Files.readAllBytes(manifest))))
                : "";
        // A folder's manifest may be typed by hand, and Manifest would drop a last line that has no line break.
        byte[] lines = (text + "\n").getBytes(StandardCharsets.UTF_8);
        return Optional.of(
                new ModeJar(folder, hasFile, new Manifest(new ByteArrayInputStream(lines)).getMainAttributes()));
    }

    private static Stream<String> serviceFiles() {
        return Stream.of(GameMode.class, ModeExtension.class, ContentProvider.class)
                .map(ModeJar::fileOf);
    }

    private static String fileOf(Class<?> service) {
        return "META-INF/services/" + service.getName();
    }

    /** Whether it has extensions and no mode, and so may stand on another jar. */
    boolean onlyExtends() {
        return onlyExtends;
    }

    boolean hasModes() {
        return hasModes;
    }

    PluginManifest manifest() {
        return described;
    }

    /** Returns the version of the API that the jar was built for, if that is newer than this one. */
    Optional<String> newerApi() {
        return Optional.ofNullable(manifest.getValue(API_ATTRIBUTE))
                .filter(version -> rank(version) > rank(API_VERSION));
    }

    private static long rank(String version) {
        Matcher parts = VERSION.matcher(version.strip());
        return parts.matches()
                ? Long.parseLong(parts.group(1)) * 1_000_000
                        + Long.parseLong(Objects.requireNonNullElse(parts.group(2), "0"))
                : 0;
    }

    /** Runs the jar's code. */
    static Contents load(PluginClassLoader loader) {
        // Guice logs pages about a module that throws or is too new for it, where Stoa says one line.
        GuiceLog.LOGGER.setUseParentHandlers(false);

        List<GameMode> modes = new ArrayList<>();
        for (GameMode mode : ServiceLoader.load(GameMode.class, loader)) {
            Objects.requireNonNull(mode.info(), "info() returned null.");
            modes.add(mode);
        }
        List<ModeExtension> extensions = new ArrayList<>();
        for (ModeExtension extension : ServiceLoader.load(ModeExtension.class, loader)) {
            Objects.requireNonNull(extension.id(), "id() returned null.");
            Objects.requireNonNull(extension.mode(), "mode() returned null.");
            extensions.add(extension);
        }
        List<Pack> packs = new ArrayList<>();
        for (ContentProvider provider : ServiceLoader.load(ContentProvider.class, loader)) {
            provider.packs().forEach(files -> packs.add(Pack.of(files)));
        }
        return new Contents(modes, extensions, packs);
    }
}
