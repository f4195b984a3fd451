package dev.stoa.app.platform.plugin;

import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.ModeExtension;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackManifest;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A file or folder that the user added: what it offers, or why it is skipped as a whole. */
record Plugin(
        Path path,
        boolean enabled,
        PluginManifest manifest,
        List<GameMode> modes,
        List<ModeExtension> extensions,
        List<Pack> packs,
        List<Problem> problems) {

    static Plugin switchedOff(Path path) {
        return new Plugin(path, false, PluginManifest.NONE, List.of(), List.of(), List.of(), List.of());
    }

    /** The version that it declares, or else the one in its name. */
    Optional<String> version() {
        return manifest.orVersionIn(nameOf(path)).version();
    }

    /** The ids of its modes, its extensions and the packs that it adds, each after its kind and its mode. */
    Set<String> keys() {
        return Stream.of(
                        modes.stream().map(mode -> "mode " + mode.info().id()),
                        extensions.stream().map(extension -> "extension " + extension.mode() + " " + extension.id()),
                        addedPacks().map(pack -> "pack " + pack.mode() + " " + pack.id()))
                .flatMap(keys -> keys)
                .collect(Collectors.toSet());
    }

    Optional<ModeExtension> extension(String id) {
        return extensions.stream()
                .filter(extension -> extension.id().equals(id))
                .findFirst();
    }

    boolean declares(String modeId) {
        return modes.stream().anyMatch(mode -> mode.info().id().equals(modeId));
    }

    boolean addsCodeTo(GameMode mode) {
        String id = mode.info().id();
        return declares(id)
                || extensions.stream().anyMatch(extension -> extension.mode().equals(id));
    }

    /** Its packs for modes that are not its own. */
    Stream<PackManifest> addedPacks() {
        return packs.stream().flatMap(pack -> pack.manifest().stream()).filter(pack -> !declares(pack.mode()));
    }

    /** Says in a few words what it adds. The base packs of its own modes go without saying. */
    String offers() {
        Stream<String> ownModes =
                modes.stream().map(mode -> "mode " + mode.info().id());
        Stream<String> addedPacks = addedPacks().map(pack -> "pack " + pack.id() + " for " + pack.mode());
        Stream<String> extending =
                extensions.stream().map(extension -> "extension " + extension.id() + " for " + extension.mode());
        return Printable.line(Stream.of(ownModes, extending, addedPacks)
                .flatMap(words -> words)
                .collect(Collectors.joining(", ")));
    }

    /** Gives up an extension, and with it the packs for that mode, which may need what it would have added. */
    Plugin without(ModeExtension extension, String reason) {
        String mode = extension.mode();
        // Its packs go with it even where it has misspelt their mode.
        boolean alone = modes.isEmpty() && extensions.size() == 1;
        Problem problem = new Problem(
                SourceLocation.of(path.toString()),
                "The extension " + Problem.quote(extension.id()) + " is left out. " + reason);
        return new Plugin(
                path,
                enabled,
                manifest,
                modes,
                extensions.stream().filter(other -> !other.equals(extension)).toList(),
                packs.stream()
                        .filter(own -> declares(mode)
                                || (!alone
                                        && own.manifest()
                                                .filter(pack -> pack.mode().equals(mode))
                                                .isEmpty()))
                        .toList(),
                Stream.concat(problems.stream(), Stream.of(problem)).toList());
    }

    static String nameOf(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }

    static Plugin broken(Path path, String message) {
        return broken(path, List.of(new Problem(SourceLocation.of(path.toString()), message)));
    }

    static Plugin broken(Path path, List<Problem> problems) {
        return new Plugin(path, true, PluginManifest.NONE, List.of(), List.of(), List.of(), problems);
    }
}
