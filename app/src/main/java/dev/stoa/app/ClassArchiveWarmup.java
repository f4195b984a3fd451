package dev.stoa.app;

import dev.stoa.api.content.PackFiles;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.app.cli.StandardStreams;
import dev.stoa.app.console.Tty;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.home.PlayerData;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.app.platform.match.ModeWarmer;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.recording.RecordingReader;
import dev.stoa.data.store.StoreException;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.game.GameRehearsal;
import dev.stoa.ui.screen.FullScreenFrontEnd;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Does a little of everything in a scratch home. The launcher runs it once, and has the JVM archive the classes and
 * lambdas that it used, which halves the time of later starts and of the first turns.
 */
public final class ClassArchiveWarmup {
    /** Far enough into a game to meet most kinds of scene. */
    private static final int TURNS = 120;

    /** The saves and back, the first mode, down, the wheel, Start, a turn, the help and back. */
    private static final String KEYS = "s\033\033[H1\033[B\033[<64;1;1M\r\033[B\r\033[A?\033\033";

    private ClassArchiveWarmup() {}

    public static void main(String[] args)
            throws IOException, ClassNotFoundException, InterruptedException, ExecutionException, StoreException {
        StoaHome scratch = new StoaHome(Files.createDirectories(Path.of(args[0])));
        for (GameMode mode : ServiceLoader.load(GameMode.class)) {
            String id = mode.info().id();
            Path recording = scratch.folder().resolve(id);
            run(scratch, "", "simulate", id, "--runs=2", "--max-turns=" + TURNS);
            run(scratch, "", "run", id, "--seed=1", "--max-turns=" + TURNS, "--record=" + recording);
            run(scratch, actionsOf(recording), "play", id, "--seed=1", "--plain");
            run(scratch, "", "resume", "--json");
            // One turn that the match takes: that of a scene which runs by itself, and a bot's.
            run(scratch, "\n", "play", id, "--seed=1", "--plain");
            run(scratch, "\n", "play", id, "--seed=1", "--plain", "--seat=player=random");
        }
        run(scratch, "", "list", "modes");
        run(scratch, "", "list", "modes", "--plugin=" + emptyJar(scratch));
        run(scratch, "");
        rehearseFullScreen(scratch);
        Main.main(new String[] {"--version"});
    }

    private static void rehearseFullScreen(StoaHome scratch)
            throws IOException, ClassNotFoundException, InterruptedException, ExecutionException {
        Installation installation = new Installation(scratch, List.of(), warning -> {});
        Matches shared = new Matches();
        PlayerHost host = new LocalHost(
                new MatchFactory(installation, new PlayerData(scratch, warning -> {}), shared, true), true);
        TerminalEnvironment environment = new TerminalEnvironment(Map.of("LANG", "C.UTF-8"), "", ZoneId::systemDefault);
        GameRehearsal rehearsal = new GameRehearsal(host, environment);
        for (GameMode mode : installation.registry().modes()) {
            new ModeWarmer(installation, shared)
                    .loadScenes(mode.info().id(), rehearsal)
                    .orElseThrow()
                    .get();
        }
        loadAllBeside(FullScreenFrontEnd.class);
        Tty.showsErrors(); // Whatever the answer, asking loads JLine.
        if (!System.getProperty("os.name", "").startsWith("Windows")) {
            try (Tty unseen = Tty.openUnseen(KEYS)) {
                new FullScreenFrontEnd(host, unseen, environment).menu();
            }
        }
    }

    private static void run(StoaHome scratch, String input, String... line) {
        PrintWriter discarded = new PrintWriter(Writer.nullWriter());
        Main.run(line, new StandardStreams(new StringReader(input), discarded, discarded, false), scratch);
    }

    private static String actionsOf(Path recording) throws StoreException {
        StringJoiner actions = new StringJoiner("\n");
        try (RecordingReader reader = RecordingReader.open(recording)) {
            for (Optional<RecordedTurn> turn = reader.next(); turn.isPresent(); turn = reader.next()) {
                actions.add(turn.get().action());
            }
        }
        return actions.toString();
    }

    private static void loadAllBeside(Class<?> anchor) throws IOException, ClassNotFoundException {
        for (String path : PackFiles.beside(anchor, "dev").paths()) {
            if (path.endsWith(".class")) {
                Class.forName("dev." + path.replace(".class", "").replace('/', '.'));
            }
        }
    }

    /** A jar that declares extensions and names none, which takes the way through the loader that any jar does. */
    private static Path emptyJar(StoaHome scratch) throws IOException {
        Path jar = scratch.folder().resolve("empty.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("META-INF/services/" + ModeExtension.class.getName()));
        }
        return jar;
    }
}
