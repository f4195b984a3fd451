package dev.stoa.app.server.ssh;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Takes text for a client. */
interface TextSink {
    void write(String text) throws IOException;

    /** Returns a writer that sends when it is flushed or has a few kilobytes. A terminal over SSH is raw, so it needs a carriage return at each line's end. */
    default PrintWriter printer(boolean toTerminal) {
        Writer sending = new Writer() {
            private String halfAPair = "";

            @Override
            public void write(char[] characters, int offset, int length) throws IOException {
                String text = halfAPair + new String(characters, offset, length);
                int end = text.length()
                        - (!text.isEmpty() && Character.isHighSurrogate(text.charAt(text.length() - 1)) ? 1 : 0);
                halfAPair = text.substring(end);
                String whole = text.substring(0, end).replace("\r", "");
                TextSink.this.write(toTerminal ? whole.replace("\n", "\r\n") : whole);
            }

            /** It writes nothing, and so fails if the connection has ended. */
            @Override
            public void flush() throws IOException {
                TextSink.this.write("");
            }

            @Override
            public void close() {}
        };
        return new PrintWriter(new BufferedWriter(sending));
    }
}
