package dev.stoa.app;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs shell scripts in a scratch folder, with {@code $STOA} as the checkout's launcher and a home of their own. */
public record Launch(Path folder) {
    public static final Path CHECKOUT =
            Path.of(System.getProperty("stoa.checkout")).normalize();

    public Path home() {
        return folder.resolve("home");
    }

    /** Starts a script with pipes for stdin and stdout. Begin it with {@code exec} to signal Stoa itself. */
    public Process start(String script) throws IOException {
        return builder(script).start();
    }

    public Cli.Result run(String script) throws IOException, InterruptedException {
        Path out = folder.resolve("stdout");
        Process process = builder(script).redirectOutput(out.toFile()).start();
        process.getOutputStream().close();
        return new Cli.Result(await(process), Files.readString(out), err());
    }

    public int await(Process process) throws InterruptedException {
        try {
            return process.waitFor();
        } finally {
            process.toHandle().destroyForcibly();
        }
    }

    public String err() throws IOException {
        return Files.readString(folder.resolve("stderr"));
    }

    private ProcessBuilder builder(String script) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
        builder.environment().put("STOA", CHECKOUT.resolve("stoa").toString());
        builder.environment().put("STOA_HOME", home().toString());
        return builder.redirectError(Redirect.to(folder.resolve("stderr").toFile()));
    }
}
