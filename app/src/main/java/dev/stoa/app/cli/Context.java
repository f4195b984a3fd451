package dev.stoa.app.cli;

import dev.stoa.api.mode.GameMode;
import dev.stoa.app.home.Home;
import dev.stoa.app.home.Installation;
import dev.stoa.app.plugin.Library;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/**
 * What a running command can reach.
 *
 * @param extraPlugins what {@code --plugin} gave
 *
 */
public record Context(Streams streams, Warnings warnings, Installation installation, List<Path> extraPlugins) {
    public PrintWriter out() {
        return streams.out();
    }

    public PrintWriter err() {
        return streams.err();
    }

    public Home home() {
        return installation.home();
    }

    public Library library() {
        return installation.library();
    }

    /** An unknown id ends the command as a wrong command line. */
    public GameMode mode(String id) {
        return installation.mode(id);
    }
}
