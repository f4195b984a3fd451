package dev.stoa.app;

import dev.stoa.app.cli.CommandParser;
import dev.stoa.app.cli.MenuCommand;
import dev.stoa.app.cli.StandardStreams;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.platform.home.StoaHome;
import dev.stoa.app.platform.plugin.ExitGuard;
import java.io.FileDescriptor;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;

/** The {@code stoa} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {

        StandardStreams streams = StandardStreams.standard();
        try {
            StoaHome home = StoaHome.of(
                    System.getenv(), System.getProperty("os.name", ""), System.getProperty("user.home", "."));
            // Stoa keeps the real streams. A mode may not close them or read the moves, and what it prints is no
            // result.

            System.setErr(new PrintStream(StandardStreams.open(FileDescriptor.err), true, StandardCharsets.UTF_8) {
                @Override
                public void close() {
                    flush();
                }
            });
            System.setOut(System.err);
            System.setIn(InputStream.nullInputStream());
            Runtime.getRuntime().addShutdownHook(new ExitGuard(home.exitedJars(), streams::tell, ExitStatus.BAD_INPUT));
            System.exit(run(args, streams, home));
        } catch (InvalidPathException e) {
            streams.tell("This locale cannot spell the path '" + e.getInput() + "'; try LC_ALL=C.UTF-8.");
            System.exit(ExitStatus.BAD_INPUT);
        }
    }

    /** Runs one command line, and returns its exit status. */
    public static int run(String[] args, StandardStreams streams, StoaHome home) {
        System.setProperty("guice_bytecode_gen_option", "DISABLED"); // Quicker to start, and silent on JDK 25.
        // The two commonest lines skip picocli, whose reflection would be most of their time.
        if (args.length == 0) {
            return new MenuCommand().execute(streams, home);
        }
        if (args.length == 1 && args[0].equals("--version")) {
            return new MenuCommand().askedForVersion().execute(streams, home);
        }
        return CommandParser.execute(args, streams, home);
    }
}
