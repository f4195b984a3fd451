package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.platform.plugin.ContentLoader;
import dev.stoa.app.platform.scaffold.NewFolder;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.draft.StarterPack;
import dev.stoa.data.pack.LoadedContent;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Write a small working pack.")
final class NewPackCommand extends StoaCommand {
    @Parameters(paramLabel = "DIR", description = "A new folder; its name becomes the pack's id.")
    private Path folder;

    @Option(names = "--mode", required = true, paramLabel = "MODE", description = "The mode that the pack is for.")
    private String modeId;

    @Override
    int run(CommandContext context) {
        GameMode mode = context.mode(modeId);
        NewFolder target = new NewFolder(folder);
        ContentLoader loader = context.installation().contentLoader();
        LoadedContent base = loader.baseContent(mode);
        PackDraft pack =
                StarterPack.of(() -> new PackDraft(folder, mode, base), draft -> loader.problemsOnBase(mode, draft)
                        .isEmpty());
        pack.texts().forEach(target::add);
        target.write();

        PrintWriter out = context.out();
        out.println(Printable.line("Wrote the pack '" + pack.id() + "' to " + folder + ": "
                + String.join(", ", pack.paths()) + ", and a schema for your editor."));
        if (mode.contentTypes().isEmpty()) {
            out.println("The mode '" + mode.info().id() + "' has no content types yet, so the pack has no entries.");
        }
        out.println("Check it:   stoa check " + ShellText.argument(folder)
                + ShellText.plugins(context.installation().extraPlugins()));
        out.println("Play it:    stoa play " + mode.info().id()
                + ShellText.plugins(context.installation().extraPlugins(), folder));
        out.println("Install it: stoa install " + ShellText.argument(folder));
        return 0;
    }
}
