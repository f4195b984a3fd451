package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.platform.plugin.InstalledPlugin;
import dev.stoa.app.platform.plugin.PluginFinder;
import dev.stoa.app.platform.plugin.PluginFolder;
import dev.stoa.data.pack.Versions;
import dev.stoa.data.store.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code stoa install}. */
@Command(
        name = "install",
        sortOptions = false,
        description = "Check a pack or a jar, and copy it to the plugins folder.")
final class InstallCommand extends StoaCommand {
    @Parameters(
            paramLabel = "PATH",
            description = "A pack's folder or zip, or a jar. It replaces an older version of itself.")
    private Path source;

    @Option(
            names = "--force",
            order = 1,
            description = "Also replace a newer version, or a jar that has more than this one.")
    private boolean force;

    @Option(
            names = "--quick",
            order = 2,
            description = "Leave out the contract's games, which can take a minute or two for a jar.")
    private boolean quick;

    @Override
    int run(CommandContext context) throws StoreException {
        PluginFolder folder = context.home().pluginFolder();
        requireInstallable(folder.folder());
        PluginFinder finder = context.installation().findPlugins().withFirst(List.of(source));
        List<InstalledPlugin> all = InstalledPlugin.allOf(finder, context.home().exitedJars());
        InstalledPlugin added = all.stream()
                .filter(plugin -> plugin.path().equals(source))
                .findFirst()
                .orElseThrow();
        List<InstalledPlugin> older = all.stream()
                .filter(plugin -> plugin.path().startsWith(folder.folder()) && plugin.isVersionOf(added))
                .toList();
        requireReplaceable(added, older, folder.folder().resolve(added.name()));
        List<Path> replaced = older.stream().map(InstalledPlugin::path).toList();
        if (!new PluginCheck(context, !quick).passes(finder.without(Set.copyOf(replaced)), List.of(source))) {
            throw new HostException("Nothing was installed.");
        }
        List<Path> moved = folder.add(source, replaced);
        context.installation().switchPlugin(added.name(), true);
        context.out().println(Printable.line("Installed " + added.describe() + " in " + folder.folder() + "."));
        for (int i = 0; i < older.size(); i++) {
            context.out()
                    .println(Printable.line(
                            "It replaces " + older.get(i).describe() + ", which is now at " + moved.get(i) + "."));
        }
        return ExitStatus.DONE;
    }

    private void requireInstallable(Path folder) {
        if (!Files.exists(source)) {
            throw new HostException("There is no file or folder " + source + ".");
        }
        if (PluginFinder.identity(source).startsWith(PluginFinder.identity(folder))
                || PluginFinder.identity(folder).startsWith(PluginFinder.identity(source))) {
            throw new HostException(source + " is in the plugins folder already, or holds it.");
        }
        PluginFolder.whyNot(source).ifPresent(reason -> {
            throw new HostException(source + " cannot be installed. " + reason);
        });
    }

    private void requireReplaceable(InstalledPlugin added, List<InstalledPlugin> older, Path target) {
        for (InstalledPlugin old : older) {
            if (!force && !added.keys().isEmpty() && !old.codeMissingFrom(added).isEmpty()) {
                throw new HostException("It shares an id with " + old.describe() + ", but lacks its "
                        + String.join(", ", old.codeMissingFrom(added))
                        + "; add --force to replace that all the same.");
            }
            if (!force && Versions.OLDEST_FIRST.compare(old.version(), added.version()) > 0) {
                throw new HostException("A newer one is installed, " + old.describe() + ", and this has "
                        + Versions.describe(added.version()) + "; add --force to replace it all the same.");
            }
        }
        if (!added.keys().isEmpty()
                && Files.exists(target)
                && older.stream()
                        .noneMatch(old -> PluginFinder.identity(old.path()).equals(PluginFinder.identity(target)))) {
            throw new HostException(
                    "Another plugin is installed as " + target + "; rename this one, or uninstall that.");
        }
    }
}
