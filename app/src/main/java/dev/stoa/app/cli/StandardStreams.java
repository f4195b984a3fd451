package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import dev.stoa.ui.terminal.Tty;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/**
 * A command's input and output, in UTF-8.
 *
 * @param attached whether these are the process's own, so that a terminal may be behind them
 */
public record StandardStreams(Reader in, PrintWriter out, PrintWriter err, boolean attached) {
    public static StandardStreams standard() {
        OutputStream out = new FailingLoudly(new FileOutputStream(FileDescriptor.out));
        return new StandardStreams(
                new InputStreamReader(System.in, StandardCharsets.UTF_8),
                new PrintWriter(out, false, StandardCharsets.UTF_8),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                true);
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

    /** Asks a question. Only someone at a terminal is asked: a pipe's first line was meant for something else. */
    @SuppressWarnings("SystemConsoleNull") // Where the console is no terminal, stderr decides.
    public boolean confirms(String question) {
        Console console = errIsTerminal() ? System.console() : null;
        String answer = console == null ? null : console.readLine("%s [y/N] ", question);
        return answer != null && answer.strip().matches("(?i)y|yes");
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
