package dev.stoa.app.server.command;

import dev.stoa.api.host.HostException;
import dev.stoa.api.option.OptionException;
import dev.stoa.app.cli.flags.CommandWords;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.Parsers;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.server.guard.Guards;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Runs a client's command line. Only what is listed here can be run, and no line ever reaches a shell. */
public record RemoteCommands(Registration registration, Installation installation, Guards guards) {
    private static final List<Class<? extends RemoteCommand>> ALL = List.of(
            RemoteRegister.class,
            RemotePlay.class,
            RemoteResume.class,
            RemoteJoin.class,
            RemoteWatch.class,
            RemoteList.class,
            RemoteScores.class);

    /** How a command has ended, and what the client is told last if it has failed. */
    public record Ending(int status, Optional<String> error) {}

    /** Whatever the command throws becomes one sentence and an exit status, as locally. */
    public Ending run(String line, Client client) {
        try {
            Optional<RemoteCommand> command = parse(line, client.out());
            return new Ending(
                    command.map(chosen -> chosen.run(new RemoteContext(client, registration, installation)))
                            .orElse(ExitStatus.DONE),
                    Optional.empty());
        } catch (UsageException | OptionException e) {
            guards.log().write("refused: " + client.name() + " from " + client.address() + ": " + e.getMessage());
            return failed(ExitStatus.MISUSE, guards.redactor().withoutPaths(String.valueOf(e.getMessage())));
        } catch (HostException e) {
            return failed(
                    ExitStatus.BAD_INPUT, guards.redactor().forPlayers(e, "").getMessage());
        } catch (RuntimeException | Error e) {
            guards.log().write("failure: the connection of " + client.name() + ": " + e, e);
            return failed(ExitStatus.BAD_INPUT, "Something went wrong. The server's log has the reason.");
        }
    }

    private static Ending failed(int status, @Nullable String sentence) {
        return new Ending(status, Optional.ofNullable(sentence));
    }

    /** Returns the command, or nothing if the line only asked for help, which is then printed. It throws a {@link UsageException} and nothing else. */
    public static Optional<RemoteCommand> parse(String line, PrintWriter out) {
        List<String> words = CommandWords.of(line);
        if (words.isEmpty()) {
            return Optional.of(new RemoteMenu());
        }
        CommandLine parser = new CommandLine(new RemoteMenu());
        ALL.forEach(parser::addSubcommand);
        try {
            List<CommandLine> chain = Parsers.configure(parser)
                    .parseArgs(words.toArray(String[]::new))
                    .asCommandLineList();
            Optional<CommandLine> askingForHelp =
                    chain.stream().filter(CommandLine::isUsageHelpRequested).findFirst();
            askingForHelp.ifPresent(command -> command.usage(out, CommandLine.Help.Ansi.OFF));
            return askingForHelp.isPresent()
                    ? Optional.empty()
                    : Optional.of(chain.get(chain.size() - 1).getCommand());
        } catch (CommandLine.ParameterException e) {
            throw new UsageException(Parsers.sentence(e));
        }
    }
}
