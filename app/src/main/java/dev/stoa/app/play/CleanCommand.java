package dev.stoa.app.play;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.host.LocalHost;
import dev.stoa.app.session.Sessions;
import dev.stoa.ui.choice.FinishedGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code stoa clean}. */
@Command(name = "clean", sortOptions = false, description = "Delete the saves and recordings of finished games.")
public final class CleanCommand extends StoaCommand {
    @Option(
            names = {"-y", "--yes"},
            order = 1,
            description = "Delete them without asking.")
    private boolean yes;

    @Override
    protected int run(Context context) {
        Host host = new LocalHost(context.installation(), new Sessions(context.installation(), false));
        FinishedGames finished = FinishedGames.of(host);
        if (finished.isEmpty()) {
            context.out().println("There are no finished games.");
        } else if (yes || context.streams().confirms(finished.question())) {
            finished.delete(host);
            context.out().println("Deleted " + finished.describe() + ".");
        } else {
            throw new HostException("Nothing was deleted; add --yes to delete " + finished.describe() + ".");
        }
        return ExitStatus.DONE;
    }
}
