package dev.stoa.app.platform.game;

import dev.stoa.api.mode.ExtendedMode;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.app.platform.plugin.PluginRegistry;
import dev.stoa.data.pack.Versions;
import dev.stoa.data.store.GameOrigin;
import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The versions of a game's extensions: those that it is stored with, and how the installed ones differ. */
public final class ExtensionVersions {
    private ExtensionVersions() {}

    /** Names the extensions whose version has changed, or if none is known to have, all that the game needs. */
    static String describe(GameOrigin origin, List<ModeExtension> needed) {
        List<ModeExtension> changed = needed.stream()
                .filter(extension -> hasChanged(origin, extension))
                .toList();
        return (changed.isEmpty() ? needed : changed)
                .stream()
                        .map(extension -> " with " + thenAndNow(origin, extension))
                        .collect(Collectors.joining(", and"));
    }

    /** A sentence for each extension whose version differs from the one that a stored game had. */
    public static String changes(GameMode mode, GameOrigin origin) {
        return ExtendedMode.extensionsOf(mode).stream()
                .filter(extension -> origin.versions().containsKey(extension.id()) && hasChanged(origin, extension))
                .map(extension -> " It needs " + thenAndNow(origin, extension) + ".")
                .collect(Collectors.joining());
    }

    private static boolean hasChanged(GameOrigin origin, ModeExtension extension) {
        return !Optional.ofNullable(origin.versions().get(extension.id())).equals(PluginRegistry.versionOf(extension));
    }

    private static String thenAndNow(GameOrigin origin, ModeExtension extension) {
        return "the extension " + Problem.quote(extension.id()) + ", which had "
                + Versions.describe(Optional.ofNullable(origin.versions().get(extension.id()))) + " then and has "
                + Versions.describe(PluginRegistry.versionOf(extension)) + " now";
    }

    /** The versions of the extensions that change the rules, by id, where they have any. */
    static Map<String, String> of(GameMode mode) {
        Map<String, String> versions = new TreeMap<>();
        ExtendedMode.extensionsOf(mode).forEach(extension -> PluginRegistry.versionOf(extension)
                .ifPresent(version -> versions.put(extension.id(), version)));
        versions.keySet().retainAll(ExtendedMode.ruleExtensionsOf(mode));
        return versions;
    }
}
