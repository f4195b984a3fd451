package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.console.Tty;
import dev.stoa.app.console.WindowsConsoleWriter;
import dev.stoa.ui.TerminalEnvironment;
import java.io.BufferedReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.output.WriterOutputStream;

/**
 * A command's input and output, in UTF-8.
 *
 * @param attached whether these are the process's own, so that a terminal may be behind them
 */
public record StandardStreams(Reader in, PrintWriter out, PrintWriter err, boolean attached) {
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    public static StandardStreams standard() {
        return new StandardStreams(
                input(),
                new PrintWriter(new FailingLoudly(open(FileDescriptor.out)), false, StandardCharsets.UTF_8),
                new PrintWriter(open(FileDescriptor.err), true, StandardCharsets.UTF_8),
                true);
    }

    /** A Windows console sends what is typed in its own code page, which Java's console knows. */
    @SuppressWarnings("SystemConsoleNull") // Before JDK 22 it is null when output is redirected.
    private static Reader input() {
        Console console = WINDOWS && Tty.givesInput() ? System.console() : null;
        return console == null ? new InputStreamReader(System.in, StandardCharsets.UTF_8) : console.reader();
    }

    /** Opens standard output or standard error for UTF-8, which a Windows console would take for its own code page. */
    public static OutputStream open(FileDescriptor descriptor) {
        Optional<Writer> console = WINDOWS ? WindowsConsoleWriter.of(descriptor) : Optional.empty();
        try {
            return console.isEmpty()
                    ? new FileOutputStream(descriptor)
                    : WriterOutputStream.builder()
                            .setWriter(console.get())
                            .setCharset(StandardCharsets.UTF_8)
                            .setWriteImmediately(true)
                            .get();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The process's environment, or an empty one if these streams are not the process's own. */
    TerminalEnvironment environment() {
        return attached
                ? new TerminalEnvironment(System.getenv(), System.getProperty("os.name", ""), ZoneId::systemDefault)
                : new TerminalEnvironment(Map.of());
    }

    /** Prints a warning or an error on one line. */
    public void tell(String sentence) {
        err.println("stoa: " + Printable.line(sentence));
        err.flush();
    }

    public boolean errIsTerminal() {
        return attached && Tty.showsErrors();
    }

    public boolean inIsTerminal() {
        return attached && Tty.givesInput();
    }

    /** Whether there is a terminal that can show the full screen. */
    boolean hasScreen() {
        return attached && Tty.available(environment());
    }

    /** Whether standard output is a terminal that can show styles. It loads a native library, so ask only when it matters. */
    boolean outTakesEscapeCodes() {
        return attached && environment().movesCursor() && Tty.showsOutput();
    }

    /** Asks a question. Only someone at a terminal is asked: a pipe's first line was meant for something else. */
    public boolean confirms(String question) {
        if (!inIsTerminal() || !errIsTerminal()) {
            return false;
        }
        err.print(Printable.line(question) + " [y/N] ");
        err.flush();
        try {
            // A terminal hands over one line at a time, so the buffer takes no more than the answer.
            String answer = new BufferedReader(in).readLine();
            return answer != null && answer.strip().matches("(?i)y|yes");
        } catch (IOException closedTerminal) {
            return false;
        }
    }

    /** Standard output takes no more. It ends the command, where a {@code PrintWriter} would go on in silence. */
    public static final class OutputFailed extends RuntimeException {
        OutputFailed(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** A closed pipe is no error: the reader has seen enough. Returns the exit status. */
        public int report(StandardStreams streams) {
            if (meansClosedPipe(String.valueOf(getMessage()))) {
                return ExitStatus.DONE;
            }
            streams.tell("Could not write the output: " + getMessage() + ".");
            return ExitStatus.BAD_INPUT;
        }

        /** Java gives only the system's words, in the user's language, so this breaks a pipe to learn them. */
        private static boolean meansClosedPipe(String words) {
            if (words.toLowerCase(Locale.ROOT).contains("pipe")) {
                return true;
            }
            try {
                Pipe pipe = Pipe.open();
                pipe.source().close();
                try (Pipe.SinkChannel sink = pipe.sink()) {
                    sink.write(ByteBuffer.allocate(1));
                }
                return false;
            } catch (IOException broken) {
                return words.equals(broken.getMessage());
            }
        }
    }

    private static final class FailingLoudly extends FilterOutputStream {
        FailingLoudly(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                throw new OutputFailed(e);
            }
        }
    }
}
