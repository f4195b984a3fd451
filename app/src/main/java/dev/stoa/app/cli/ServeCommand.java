package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.server.StoaServer;
import dev.stoa.data.store.StoreException;
import java.net.InetSocketAddress;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jline.utils.Signals;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code stoa serve}. Nothing of the server is loaded until it runs. */
@Command(name = "serve", sortOptions = false, description = "Let anyone with ssh play here, alone or together.")
final class ServeCommand extends StoaCommand {
    private static final int HIGHEST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "N",
            order = 1,
            description = "The port (default: 2222). With 0, a free one is picked.")
    private long port = 2222;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            order = 2,
            description = "The address to listen on (default: 127.0.0.1). With 0.0.0.0, other machines can connect.")
    private String bind = "127.0.0.1";

    @Option(names = "--open", order = 3, description = "Let new players in with no invitation code.")
    private boolean open;

    @Override
    int run(CommandContext context) throws StoreException {
        StoaServer server = StoaServer.start(new StoaServer.Setup(
                context.home(),
                context.installation().extraPlugins(),
                address(),
                open,
                ZoneId.systemDefault(),
                context.err()::println));
        ShutdownHook lastSave = new ShutdownHook(
                "stoa-stop-server", server::close); // For a closed terminal, or a mode that calls System.exit.
        CompletableFuture<Integer> stopped = new CompletableFuture<>();
        List.of("INT", "TERM").forEach(signal -> Signals.register(signal, () -> stopped.complete(ExitStatus.DONE)));
        try (server) {
            ServerGreeting.lines(server.address()).forEach(context.out()::println);
            context.out().flush();
            server.warmUp();
            return stopped.join();
        } finally {
            lastSave.cancel();
        }
    }

    private InetSocketAddress address() {
        UsageException.requireWithin("--port", port, 0, HIGHEST_PORT);
        InetSocketAddress address = new InetSocketAddress(bind, (int) port);
        if (bind.isBlank() || address.isUnresolved()) {
            throw new UsageException(
                    "--bind takes an address of this machine, such as 0.0.0.0 for all of them, not '" + bind + "'.");
        }
        return address;
    }
}
