package dev.stoa.app;

import dev.stoa.app.author.CheckCommand;
import dev.stoa.app.author.ImportCommand;
import dev.stoa.app.author.NewCommand;
import dev.stoa.app.author.SchemaCommand;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.cli.Streams;
import dev.stoa.app.home.Home;
import dev.stoa.app.lab.SimulateCommand;
import dev.stoa.app.list.CompletionCommand;
import dev.stoa.app.list.ListCommand;
import dev.stoa.app.play.CleanCommand;
import dev.stoa.app.play.MenuCommand;
import dev.stoa.app.play.PlayCommand;
import dev.stoa.app.play.ReplayCommand;
import dev.stoa.app.play.ResumeCommand;
import dev.stoa.app.play.RunCommand;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The subcommands, and the parsing of a command line into one. */
final class Commands {
    private static final List<Class<? extends StoaCommand>> ALL = List.of(
            PlayCommand.class,
            ResumeCommand.class,
            RunCommand.class,
            SimulateCommand.class,
            ReplayCommand.class,
            ListCommand.class,
            CleanCommand.class,
            CheckCommand.class,
            NewCommand.class,
            ImportCommand.class,
            SchemaCommand.class,
            CompletionCommand.class);

    private Commands() {}

    static int execute(String[] args, Streams streams, Home home) {
        CommandLine parser = parser(args[0]);
        parser.setOut(streams.out()).setErr(streams.err());
        try {
            CommandLine.ParseResult parsed = parser.parseArgs(args);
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
            streams.tell(Misuse.sentence(e));
            return ExitStatus.MISUSE;
        } catch (Streams.OutputFailed e) {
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
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Long.class, new Misuse.WholeNumber())
                .registerConverter(long.class, new Misuse.WholeNumber());
    }
}
