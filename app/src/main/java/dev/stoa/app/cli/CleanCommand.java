package dev.stoa.app.cli;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.session.SessionFactory;
import dev.stoa.ui.controller.FinishedGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code stoa clean}. */
@Command(name = "clean", sortOptions = false, description = "Delete the saves and recordings of finished games.")
final class CleanCommand extends StoaCommand {
    @Option(
            names = {"-y", "--yes"},
            order = 1,
            description = "Delete them without asking.")
    private boolean yes;

    @Override
    int run(CommandContext context) {
        Host host = new LocalHost(context.installation(), new SessionFactory(context.installation(), false), false);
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
