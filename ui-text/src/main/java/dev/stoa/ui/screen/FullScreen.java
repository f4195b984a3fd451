package dev.stoa.ui.screen;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.ui.Ending;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.plain.Plain;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The full-screen front end. */
public final class FullScreen implements FrontEnd {
    private final FrontEnd plain;

    public FullScreen(Host host) {
        plain = new Plain(
                host,
                new InputStreamReader(System.in, StandardCharsets.UTF_8),
                new PrintWriter(System.out, true, StandardCharsets.UTF_8));
    }

    public static boolean available() {
        return false;
    }

    @Override
    public Ending menu() {
        return plain.menu();
    }

    @Override
    public Ending play(Session session) {
        return plain.play(session);
    }
}
