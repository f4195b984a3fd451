package dev.stoa.app.cli;

import dev.stoa.api.game.Bots;
import dev.stoa.api.host.Printable;
import dev.stoa.api.host.Seat;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.scaffold.JavaProject;
import dev.stoa.app.platform.scaffold.NewFolder;
import dev.stoa.app.platform.scaffold.SdkFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "extension", description = "Write a Maven project that adds a bot to a mode.")
final class NewExtensionCommand extends StoaCommand {
    @Parameters(
            paramLabel = "DIR",
            description = "A new folder; its name becomes the extension's id and its bot's name.")
    private Path folder;

    @Option(names = "--mode", required = true, paramLabel = "MODE", description = "The mode that it extends.")
    private String modeId;

    @Override
    int run(CommandContext context) {
        GameMode mode = context.mode(modeId);
        NewFolder target = new NewFolder(folder);
        Set<String> taken = new HashSet<>(ConfiguredMode.installed(context.installation(), modeId, Map.of())
                .wired()
                .bots()
                .names());
        taken.addAll(List.of(Seat.HUMAN, Bots.MCTS));
        JavaProject project = JavaProject.named(folder, "my-extension", taken::contains);
        project.addExtension(
                target,
                modeId,
                SdkFiles.forExtension(mode, context.installation().registry().isBuiltIn(modeId)));
        target.write();

        Path jar = folder.resolve("target").resolve(project.id() + ".jar");
        PrintWriter out = context.out();
        out.println(Printable.line("Wrote the extension '" + project.id() + "' to " + folder + "."));
        out.println("Build it:   mvn -f " + ShellText.argument(folder) + " package");
        out.println("Run it:     stoa run " + modeId + " --bot " + project.id()
                + ShellText.plugins(context.installation().extraPlugins(), jar));
        out.println("Install it: stoa install " + ShellText.argument(jar));
        return 0;
    }
}
