package dev.stoa.app.platform.plugin;

import dev.stoa.api.host.PluginInfo;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.Findings;
import dev.stoa.data.text.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What came of trying a plugin.
 *
 * @param offers what it adds, in a few words
 * @param about its version, author and description, to follow that
 * @param modes the modes that a jar declares or extends, each with all its extensions
 * @param problems everything that is wrong with it or its packs
 * @param findings what more a check finds in its packs, which is slow
 */
public record PluginReport(
        Path path,
        boolean enabled,
        String offers,
        String about,
        List<GameMode> modes,
        List<Problem> problems,
        Supplier<Findings> findings) {
    /** Returns whether this is the plugin at a path, however that is spelt. */
    public boolean isAt(Path other) {
        return PluginFinder.identity(path).equals(PluginFinder.identity(other));
    }

    PluginInfo info() {
        return new PluginInfo(
                Plugin.nameOf(path),
                enabled,
                offers + about,
                problems.isEmpty() ? Optional.empty() : Optional.of(reason(problems)));
    }

    /** Puts problems on one line. */
    public static String reason(List<Problem> problems) {
        int more = problems.size() - 1;
        return problems.get(0) + (more > 0 ? " ('stoa check' shows " + more + " more.)" : "");
    }

    static void warn(List<Problem> problems, Consumer<String> warnings) {
        if (!problems.isEmpty()) {
            warnings.accept("Skipped " + reason(problems));
        }
    }
}
