package dev.stoa.app.server.command;

import dev.stoa.app.cli.flags.ExitStatus;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code register CODE}. */
@Command(name = "register", description = "Take your name, with the invitation code.")
final class RemoteRegister extends RemoteCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "CODE",
            description = "From whoever runs the server. An open server needs none.")
    private @Nullable String code;

    @Override
    int run(RemoteContext context) {
        context.logIn(Optional.ofNullable(code));
        context.client()
                .out()
                .println("You are registered as " + context.client().name() + ".");
        return ExitStatus.DONE;
    }
}
