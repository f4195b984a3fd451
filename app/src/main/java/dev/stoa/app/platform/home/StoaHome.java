package dev.stoa.app.platform.home;

import dev.stoa.app.platform.plugin.ExitedJars;
import dev.stoa.app.platform.plugin.PluginFinder;
import dev.stoa.app.platform.plugin.PluginFolder;
import dev.stoa.data.progress.ProgressFile;
import dev.stoa.data.recording.RecordingFolder;
import dev.stoa.data.save.SaveFolder;
import dev.stoa.data.settings.SettingsFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** {@code STOA_HOME}. Its folders are made when something is first written to them. */
public record StoaHome(Path folder) {

    /** Finds the home as the launcher does, which keeps its start-up cache there. */
    public static StoaHome of(Map<String, String> variables, String system, String userHome) {
        boolean windows = system.startsWith("Windows");
        // Windows ignores the letter case of a variable's name, but Java's map of them does not.
        Map<String, String> environment =
                new TreeMap<>(windows ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder());
        environment.putAll(variables);
        String chosen = environment.getOrDefault("STOA_HOME", "");
        if (!chosen.isEmpty()) {
            return new StoaHome(Path.of(chosen).toAbsolutePath());
        }
        if (windows) {
            return new StoaHome(Path.of(environment.getOrDefault("APPDATA", userHome), "Stoa"));
        }
        String user = environment.getOrDefault("HOME", userHome);
        if (system.startsWith("Mac")) {
            return new StoaHome(Path.of(user, "Library", "Application Support", "Stoa"));
        }
        // The XDG specification says to ignore a relative path.
        String data = environment.getOrDefault("XDG_DATA_HOME", "");
        return new StoaHome(data.startsWith("/") ? Path.of(data, "stoa") : Path.of(user, ".local", "share", "stoa"));
    }

    public Path plugins() {
        return folder.resolve("plugins");
    }

    public PluginFolder pluginFolder() {
        return new PluginFolder(plugins(), folder.resolve("removed-plugins"));
    }

    public ExitedJars exitedJars() {
        return new ExitedJars(folder.resolve("cache").resolve("exited"));
    }

    public SaveFolder saves() {
        return new SaveFolder(folder.resolve("saves"));
    }

    /** What bots have written to stderr. */
    public Path logs() {
        return folder.resolve("logs");
    }

    public RecordingFolder recordings() {
        return new RecordingFolder(folder.resolve("recordings"));
    }

    public ProgressFile progress(String modeId) {
        return new ProgressFile(folder.resolve("progress"), modeId);
    }

    public Set<String> modesWithProgress() {
        return ProgressFile.modesIn(folder.resolve("progress"));
    }

    public SettingsFile settings() {
        return new SettingsFile(folder.resolve("settings.json"), () -> PluginFinder.namesIn(plugins()));
    }
}
