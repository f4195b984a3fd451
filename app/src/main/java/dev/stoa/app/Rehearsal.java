package dev.stoa.app;

import dev.stoa.api.content.PackFiles;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.Streams;
import dev.stoa.app.home.Home;
import dev.stoa.ui.screen.FullScreen;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ServiceLoader;

/**
 * Does a little of everything in a scratch home. The launcher runs it once, and has the JVM archive the classes that it
 * loaded, which halves the time that later starts take.
 */
public final class Rehearsal {
    /** Takes a few turns of any game in plain mode, and looks at each. */
    private static final String ANSWERS = "1\n\nlook\n".repeat(12);

    private Rehearsal() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException, InterruptedException {
        Home scratch = new Home(Path.of(args[0]));
        for (GameMode mode : ServiceLoader.load(GameMode.class)) {
            String id = mode.info().id();
            rehearse(scratch, "simulate", id, "--runs=2", "--max-turns=50");
            rehearse(scratch, "run", id, "--max-turns=50", "--trace");
            rehearse(scratch, "play", id, "--json", "--save=" + id);
            rehearse(scratch, "resume", "--plain");
            rehearse(
                    scratch,
                    "play",
                    id,
                    "--plain",
                    "--record=" + scratch.folder().resolve(id));
        }
        rehearse(scratch, "list", "modes");
        rehearse(scratch, "--version");
        rehearse(scratch);
        // The full screen cannot be rehearsed without a terminal, but its classes can be loaded and a process started.
        loadAllBeside(FullScreen.class);
        new ProcessBuilder("true").start().waitFor();
        System.exit(ExitStatus.DONE);
    }

    private static void rehearse(Home scratch, String... line) {
        PrintWriter unheard = new PrintWriter(Writer.nullWriter());
        Main.run(line, new Streams(new StringReader(ANSWERS), unheard, unheard, false), scratch);
    }

    private static void loadAllBeside(Class<?> anchor) throws IOException, ClassNotFoundException {
        for (String path : PackFiles.beside(anchor, "dev").paths()) {
            if (path.endsWith(".class")) {
                Class.forName("dev." + path.replace(".class", "").replace('/', '.'));
            }
        }
    }
}
