package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import dev.stoa.app.platform.scaffold.JavaProject;
import dev.stoa.app.platform.scaffold.NewFolder;
import dev.stoa.app.platform.scaffold.SdkFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "mode", description = "Write a Maven project with a tiny working game.")
final class NewModeCommand extends StoaCommand {
    @Parameters(paramLabel = "DIR", description = "A new folder; its name becomes the mode's id.")
    private Path folder;

    @Override
    int run(CommandContext context) {
        NewFolder target = new NewFolder(folder);
        JavaProject project =
                JavaProject.named(folder, "my-game", context.installation().registry()::isBuiltIn);
        project.addMode(target, SdkFiles.forMode());
        target.write();

        Path jar = folder.resolve("target").resolve(project.id() + ".jar");
        PrintWriter out = context.out();
        out.println(Printable.line("Wrote the mode '" + project.id() + "' to " + folder + "."));
        out.println("Its Climb classes are a sample game, for you to replace with your own.");
        out.println("Build it:   mvn -f " + ShellText.argument(folder) + " package");
        out.println("Play it:    stoa play " + project.id() + " --plugin " + ShellText.argument(jar));
        out.println("Install it: stoa install " + ShellText.argument(jar));
        return 0;
    }
}
