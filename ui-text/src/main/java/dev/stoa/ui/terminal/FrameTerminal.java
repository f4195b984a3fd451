package dev.stoa.ui.terminal;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Has Lanterna draw into memory, a frame at a time. By itself it is a terminal of 80 by 24 that nobody sees. */
public class FrameTerminal extends ANSITerminal {
    static final TerminalSize USUAL_SIZE = new TerminalSize(80, 24);

    private final ByteArrayOutputStream frame;

    public FrameTerminal() {
        this(new ByteArrayOutputStream());
    }

    private FrameTerminal(ByteArrayOutputStream frame) {
        super(InputStream.nullInputStream(), frame, StandardCharsets.UTF_8);
        this.frame = frame;
    }

    /** Lanterna would write an emoji as two question marks. */
    @Override
    public void putString(String text) {
        frame.writeBytes(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void flush() throws IOException {
        String whole = frame.toString(StandardCharsets.UTF_8);
        frame.reset();
        send(whole);
    }

    /** Takes a whole frame, to be written at once so that it does not flicker. */
    void send(String whole) throws IOException {}

    @Override
    protected TerminalSize findTerminalSize() throws IOException {
        return USUAL_SIZE;
    }

    /** Lanterna reads no keys. */
    @Override
    protected KeyDecodingProfile getDefaultKeyDecodingProfile() {
        return List::of;
    }
}
