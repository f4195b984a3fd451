package dev.stoa.app;

import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.platform.process.BotWorker;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The main class of a process in which Java bots think. Stoa starts it, and talks to it over its standard streams. */
public final class BotWorkerMain {
    private BotWorkerMain() {}

    public static void main(String[] args) {
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        PrintWriter errors = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        // What a bot prints is for its author, and it may read nothing.
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        int status = ExitStatus.DONE;
        try {
            BotWorker.serve(in, out, errors);
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            errors.println(e);
            status = ExitStatus.BAD_INPUT;
        }
        Runtime.getRuntime().halt(status); // A bot may have left threads or shutdown hooks behind.
    }
}
