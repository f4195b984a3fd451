package dev.stoa.app.author;

import dev.stoa.api.host.Printable;
import dev.stoa.api.mode.GameMode;
import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.plugin.Library;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.draft.StarterPack;
import dev.stoa.data.pack.LoadedContent;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Write a small working pack.")
public final class NewPackCommand extends StoaCommand {
    @Parameters(paramLabel = "DIR", description = "A new folder; its name becomes the pack's id.")
    private Path folder;

    @Option(names = "--mode", required = true, paramLabel = "MODE", description = "The mode that the pack is for.")
    private String modeId;

    @Override
    protected int run(Context context) {
        GameMode mode = context.mode(modeId);
        NewFolder target = new NewFolder(folder);
        Library library = context.library();
        LoadedContent base = library.baseContent(mode);
        PackDraft pack =
                StarterPack.of(() -> new PackDraft(folder, mode, base), draft -> library.problemsOnBase(mode, draft)
                        .isEmpty());
        pack.texts().forEach(target::add);
        target.write();

        PrintWriter out = context.out();
        out.println(Printable.line("Wrote the pack '" + pack.id() + "' to " + folder + ": "
                + String.join(", ", pack.paths()) + ", and a schema for your editor."));
        if (mode.contentTypes().isEmpty()) {
            out.println("The mode '" + mode.info().id() + "' has no content types yet, so the pack has no entries.");
        }
        out.println("Check it:   stoa check " + Words.argument(folder) + Words.plugins(context.extraPlugins()));
        out.println("Play it:    stoa play " + mode.info().id() + Words.plugins(context.extraPlugins(), folder));
        out.println("Install it: move it to " + Words.argument(context.home().plugins()));
        return 0;
    }
}
