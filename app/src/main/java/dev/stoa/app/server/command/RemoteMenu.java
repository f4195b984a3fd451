package dev.stoa.app.server.command;

import dev.stoa.app.cli.flags.FrontEndKind;
import dev.stoa.ui.FrontEnd;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A login with no command. */
@Command(
        name = "ssh HOST",
        sortOptions = false,
        description = "Stoa over SSH. With no command, opens the menu.",
        footer = "%nA command gets the full screen only with ssh -t.")
final class RemoteMenu extends RemoteCommand {
    @Option(names = "--plain", order = 1, description = "Show the menu line by line, for screen readers and pipes.")
    private boolean plain;

    @Override
    int run(RemoteContext context) {
        FrontEndKind kind = FrontEndKind.choose(plain, false, context::hasScreen);
        return context.show(context.logIn(kind, true), kind, FrontEnd::menu);
    }
}
