package dev.stoa.app.console;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Optional;
import org.jline.nativ.Kernel32;

/** Writes Unicode to a Windows console, whatever its code page is. */
public final class WindowsConsoleWriter extends Writer {
    private final long console;

    private WindowsConsoleWriter(long console) {
        this.console = console;
    }

    /** Gives a writer for standard output or standard error, unless that is redirected. Call it only on Windows. */
    public static Optional<Writer> of(FileDescriptor descriptor) {
        boolean errors = descriptor.equals(FileDescriptor.err);
        return (errors ? Tty.showsErrors() : Tty.showsOutput())
                ? Optional.of(new WindowsConsoleWriter(
                        Kernel32.GetStdHandle(errors ? Kernel32.STD_ERROR_HANDLE : Kernel32.STD_OUTPUT_HANDLE)))
                : Optional.empty();
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        if (Kernel32.WriteConsoleW(console, Arrays.copyOfRange(text, offset, offset + length), length, new int[1], 0)
                == 0) {
            throw new IOException(Kernel32.getLastErrorMessage());
        }
    }

    @Override
    public void flush() {}

    /** The console belongs to the process. */
    @Override
    public void close() {}
}
