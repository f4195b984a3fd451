package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.Parsers;
import dev.stoa.app.platform.home.StoaHome;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The subcommands, and the parsing of a command line into one. */
public final class CommandParser {
    private static final List<Class<? extends StoaCommand>> ALL = List.of(
            PlayCommand.class,
            ResumeCommand.class,
            RunCommand.class,
            SimulateCommand.class,
            TournamentCommand.class,
            ReplayCommand.class,
            ServeCommand.class,
            ListCommand.class,
            ScoresCommand.class,
            CleanCommand.class,
            CheckCommand.class,
            InstallCommand.class,
            UninstallCommand.class,
            NewCommand.class,
            ImportCommand.class,
            SchemaCommand.class,
            CompletionCommand.class);

    private CommandParser() {}

    public static int execute(String[] args, StandardStreams streams, StoaHome home) {
        CommandLine parser = parser(args[0]);
        parser.setOut(streams.out()).setErr(streams.err());

        try {
            CommandLine.ParseResult parsed = parser.parseArgs(args);
            if (parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)
                    && !streams.outTakesEscapeCodes()) {
                parser.setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
            }
            if (CommandLine.printHelpIfRequested(parsed)) {
                streams.out().flush();
                return ExitStatus.DONE;
            }
            StoaCommand chosen = parser.getCommand();
            for (CommandLine nested : parsed.asCommandLineList()) {
                chosen = nested.<StoaCommand>getCommand().after(chosen);
            }
            return chosen.execute(streams, home);
        } catch (CommandLine.ParameterException e) {
            streams.tell(Parsers.sentence(e));
            return ExitStatus.MISUSE;
        } catch (StandardStreams.OutputFailed e) {
            return e.report(streams);
        }
    }

    /** Reflecting on a command takes time, so a line that names one gets a parser for that one alone. */
    private static CommandLine parser(String firstWord) {
        List<Class<? extends StoaCommand>> named = ALL.stream()
                .filter(type -> type != CompletionCommand.class)
                .filter(type -> type.getAnnotation(Command.class).name().equals(firstWord))
                .toList();
        CommandLine parser = new CommandLine(new MenuCommand());
        (named.isEmpty() ? ALL : named).forEach(parser::addSubcommand);
        return Parsers.configure(parser);
    }
}
