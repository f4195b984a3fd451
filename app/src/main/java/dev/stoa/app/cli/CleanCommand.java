package dev.stoa.app.cli;

import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.output.ProgressBar;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.ui.menu.FinishedGames;
import java.util.Optional;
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
        PlayerHost host =
                new LocalHost(new MatchFactory(context.installation(), context.player(), new Matches(), false), false);
        FinishedGames finished = new FinishedGames(host);
        if (finished.total() == 0) {
            context.out().println("There are no finished games.");
        } else if (yes || context.streams().confirms(finished.question())) {
            delete(finished, context);
            context.out().println(finished.report());
        } else {
            throw new HostException("Nothing was deleted; add --yes to delete " + finished.describe() + ".");
        }
        return ExitStatus.DONE;
    }

    private static void delete(FinishedGames finished, CommandContext context) {
        Optional<ProgressBar> bar = context.progressBar(finished.total(), "files");
        while (finished.hasNext()) {
            finished.deleteNext();
            bar.ifPresent(shown -> shown.show(finished.done()));
        }
        bar.ifPresent(ProgressBar::clear);
    }
}
