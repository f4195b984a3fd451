package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Printable;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.text.Spelling;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.platform.plugin.InstalledPlugin;
import dev.stoa.app.platform.plugin.PluginFolder;
import dev.stoa.data.save.SaveFolder;
import dev.stoa.data.store.StoreException;
import dev.stoa.data.text.Problem;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code stoa uninstall}. */
@Command(
        name = "uninstall",
        description = "Take a pack or a jar out of the plugins folder, and say which saves need it.")
final class UninstallCommand extends StoaCommand {
    @Parameters(paramLabel = "ID", description = "The id of a mode, an extension or a pack, or the name of its file.")
    private String id;

    @Override
    int run(CommandContext context) throws StoreException {
        PluginFolder folder = context.home().pluginFolder();
        List<InstalledPlugin> installed =
                InstalledPlugin.allOf(
                                context.installation().findPlugins(),
                                context.home().exitedJars())
                        .stream()
                        .filter(plugin -> plugin.path().startsWith(folder.folder()))
                        .toList();
        List<InstalledPlugin> named = named(installed, folder.folder());
        List<InstalledPlugin> others =
                installed.stream().filter(plugin -> !named.contains(plugin)).toList();
        PrintWriter out = context.out();
        for (InstalledPlugin plugin : named) {
            Path moved = folder.remove(plugin.path());
            context.installation().switchPlugin(plugin.name(), true); // The settings are to forget it.
            out.println(Printable.line("Uninstalled " + plugin.describe() + ". To get it back: stoa install "
                    + ShellText.argument(moved.toString())));
        }
        List<String> saves = savesNeeding(named, others, context.player().saves());
        out.println(Printable.line(
                saves.isEmpty()
                        ? "No save needs it."
                        : "These saves need it, and stay closed until it is back: " + String.join(", ", saves) + "."));
        List<String> dependents = others.stream()
                .filter(other -> named.stream().anyMatch(other::dependsOn))
                .map(InstalledPlugin::name)
                .toList();
        if (!dependents.isEmpty()) {
            out.println(Printable.line(
                    "These plugins need it, and will be skipped: " + String.join(", ", dependents) + "."));
        }
        return ExitStatus.DONE;
    }

    /** A file's whole name means that file. An id means every version of one plugin. */
    private List<InstalledPlugin> named(List<InstalledPlugin> installed, Path folder) {
        List<InstalledPlugin> exact =
                installed.stream().filter(plugin -> plugin.name().equals(id)).toList();
        List<InstalledPlugin> named = exact.isEmpty()
                ? installed.stream().filter(plugin -> plugin.goesBy(id)).toList()
                : exact;
        if (named.isEmpty()) {
            List<String> known = installed.stream()
                    .flatMap(plugin -> plugin.keys().isEmpty() ? Stream.of(plugin.name()) : plugin.ids("").stream())
                    .distinct()
                    .sorted()
                    .toList();
            throw new HostException("No plugin in " + folder + " has the id or the name " + Problem.quote(id)
                    + Spelling.hint(id, known));
        }
        if (!named.stream()
                .allMatch(plugin ->
                        plugin.isVersionOf(named.get(0)) || named.get(0).isVersionOf(plugin))) {
            throw new HostException("Several plugins go by " + Problem.quote(id) + "; give the name of one: "
                    + named.stream().map(InstalledPlugin::name).collect(Collectors.joining(", ")) + ".");
        }
        return named;
    }

    /** A save carries its packs' content, and so needs only modes and extensions. */
    private static List<String> savesNeeding(List<InstalledPlugin> gone, List<InstalledPlugin> left, SaveFolder saves) {
        Set<String> lost = new HashSet<>();
        gone.forEach(plugin -> lost.addAll(plugin.likelyCode()));
        left.forEach(plugin -> lost.removeAll(plugin.keys()));
        return saves.list().stream()
                .map(StoredGame::name)
                .filter(name -> saves.originOf(name)
                        .filter(origin -> InstalledPlugin.keysOf(origin)
                                .anyMatch(key ->
                                        lost.contains(key) || lost.contains(key.substring(key.lastIndexOf(' ') + 1))))
                        .isPresent())
                .sorted()
                .toList();
    }
}
