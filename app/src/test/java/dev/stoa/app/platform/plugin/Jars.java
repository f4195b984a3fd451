package dev.stoa.app.platform.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Builds a stranger's jar from source, so that its classes are not on the tests' class path. */
public final class Jars {
    private static final String IMPORTS = Stream.of("content", "dice", "game", "mode", "option", "value", "view")
            .map(name -> "import dev.stoa.api." + name + ".*;")
            .collect(Collectors.joining("", "import java.util.*; import com.google.inject.Module;", ""));

    /** A game of one move, whose parts a test may replace. */
    private static final String MODE = """
            public class Mode implements GameMode, ContentProvider {
                public record Coin(String id, @Range(min = 1) int worth, List<Face> faces) implements Entry {}
                public Mode() { /*constructor*/ }
                public ModeInfo info() { return ModeInfo.of("%s", "Toss", "One move."); }
                public List<ContentType> contentTypes() { return List.of(ContentType.of("coin", Coin.class)); }
                public List<PackFiles> packs() { return List.of(PackFiles.beside(getClass(), "pack")); }
                public Module module() { return binder -> { /*module*/ binder.bind(Rules.class).toInstance(new Toss()); }; }
                @Extensible public interface Face {}
                public interface Referee {}
            }
            class Toss implements Rules, Game {
                boolean done;
                public Game start(Dice dice) { return new Toss(); }
                public Game restore(Snapshot saved, Dice dice) {
                    Toss toss = new Toss();
                    toss.done = ((Value.Flag) saved.state()).value();
                    return toss;
                }
                public List<Action> actions() { return done ? List.of() : List.of(Action.of("toss", "Toss")); }
                public void apply(String id, Log log) { Action.require(actions(), id); /*apply*/ done = true; }
                public Scene view() { /*view*/ return Scene.of("Toss", Text.of("A coin.")); }
                public Optional<Outcome> outcome() { /*outcome*/ return Optional.of(Outcome.of("done", "Done.")).filter(any -> done); }
                public Snapshot snapshot() { return new Snapshot(1, new Value.Flag(done)); }
            }
            """;

    /** By their source, since many tests ask for the same mode. */
    private static final Map<String, Jars> COMPILED_MODES = new ConcurrentHashMap<>();

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** Compiles the mode, with each part's name followed by the code to put there. */
    public static Jars mode(Path scratch, String id, String... partsAndCode) throws IOException {
        String source = IMPORTS + MODE.formatted(id);
        for (int i = 0; i < partsAndCode.length; i += 2) {
            source = source.replace("/*" + partsAndCode[i] + "*/", partsAndCode[i + 1]);
        }
        if (!COMPILED_MODES.containsKey(source)) {
            Path folder = Files.createTempDirectory(scratch, "source");
            Files.writeString(folder.resolve("Mode.java"), source);
            COMPILED_MODES.put(source, compiled(folder));
        }
        Jars jar = new Jars();
        jar.files.putAll(COMPILED_MODES.get(source).files);
        return jar.with("META-INF/services/dev.stoa.api.mode.GameMode", "Mode")
                .with("META-INF/services/dev.stoa.api.content.ContentProvider", "Mode")
                .withPack("pack/", "base", id, "{\"type\": \"coin\", \"id\": \"obol\", \"worth\": 1}");
    }

    /** Compiles an extension with some more members, against any jars. */
    public static Jars extension(Path scratch, String id, String mode, String members, Path... against)
            throws IOException {
        Path folder = Files.createTempDirectory(scratch, "source");
        Files.writeString(folder.resolve("More.java"), IMPORTS + """
        public class More implements ModeExtension {
            public String id() { return "%s"; }
            public String mode() { return "%s"; }
            %s
        }
        """.formatted(id, mode, members));
        return compiled(folder, against).with("META-INF/services/dev.stoa.api.mode.ModeExtension", "More");
    }

    /** Compiles the sources in a folder, and takes all the files that it then holds. */
    public static Jars compiled(Path folder, Path... against) throws IOException {
        String classPath = Stream.concat(
                        Stream.of(System.getProperty("java.class.path")),
                        Stream.of(against).map(Path::toString))
                .collect(Collectors.joining(File.pathSeparator));
        String[] arguments = Stream.concat(
                        Stream.of("-proc:none", "-cp", classPath),
                        filesIn(folder).stream().map(Path::toString).filter(name -> name.endsWith(".java")))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        Jars jar = new Jars();
        for (Path file : filesIn(folder)) {
            jar.files.put(
                    folder.relativize(file).toString().replace(File.separatorChar, '/'), Files.readAllBytes(file));
        }
        return jar;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    public Jars withPack(String folder, String id, String mode, String entries) {
        return with(
                        folder + "pack.json",
                        "{\"format\": 1, \"id\": \"%s\", \"name\": \"Coins\", \"mode\": \"%s\"}".formatted(id, mode))
                .with(folder + "coins.json", entries);
    }

    public Jars with(String path, String text) {
        return with(path, text.getBytes(StandardCharsets.UTF_8));
    }

    Jars with(String path, byte[] bytes) {
        files.put(path, bytes);
        return this;
    }

    Jars without(String path) {
        assertThat(files.remove(path)).isNotNull();
        return this;
    }

    /** Edits a class file; ISO-8859-1 maps bytes to characters one to one. */
    Jars patched(String path, UnaryOperator<String> edit) {
        return with(
                path,
                edit.apply(new String(files.get(path), StandardCharsets.ISO_8859_1))
                        .getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Writes the files as a build leaves them before it makes a jar. */
    public Path unpackedAt(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    public Path at(Path jar) throws IOException {
        Files.createDirectories(jar.getParent());
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        return jar;
    }

    /** Adds a manifest with some lines, such as {@code Implementation-Version: 1.0}. */
    public Jars withManifest(String... lines) {
        return with("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\n" + String.join("\n", lines) + "\n");
    }
}
