package dev.stoa.app.cli;

import dev.stoa.app.cli.flags.EnumArgument;
import dev.stoa.app.cli.flags.ExitStatus;
import java.util.List;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code stoa completion}. */
@Command(
        name = "completion",
        sortOptions = false,
        description = "Print the completion script for bash and zsh.",
        footer = "%nAdd this to ~/.bashrc or ~/.zshrc:  eval \"$(stoa completion)\"")
final class CompletionCommand extends StoaCommand {
    /** Picocli's script would change these in the user's zsh, and works without them. */
    private static final Pattern SHELL_SETTINGS = Pattern.compile("(?m)^ *(setopt |alias ).*\\R");

    @Parameters(
            arity = "0..1",
            paramLabel = "SHELL",
            completionCandidates = Shell.Names.class,
            description = "bash or zsh; one script serves both.")
    private String shell = "bash";

    @Spec
    private CommandSpec spec;

    private enum Shell {
        BASH,
        ZSH;

        static final class Names extends EnumArgument<Shell> {
            Names() {
                super(values());
            }
        }
    }

    @Override
    int run(CommandContext context) {
        new Shell.Names().parse("completion for", shell);
        List<String> modeIds = context.installation().registry().bareModes().stream()
                .map(mode -> mode.info().id())
                .toList();
        offerModes(spec.root(), modeIds);
        context.out()
                .print(SHELL_SETTINGS
                        .matcher(AutoComplete.bash("stoa", spec.root().commandLine()))
                        .replaceAll(""));
        return ExitStatus.DONE;
    }

    /** Annotations cannot know the installed modes, so each MODE argument is replaced by one that does. */
    private static void offerModes(CommandSpec command, List<String> modeIds) {
        for (PositionalParamSpec parameter : List.copyOf(command.positionalParameters())) {
            if (parameter.paramLabel().equals("MODE")) {
                command.remove(parameter)
                        .add(parameter.toBuilder().completionCandidates(modeIds).build());
            }
        }
        for (OptionSpec option : List.copyOf(command.options())) {
            if (option.paramLabel().equals("MODE")) {
                command.remove(option)
                        .add(option.toBuilder().completionCandidates(modeIds).build());
            }
        }
        command.subcommands().values().forEach(nested -> offerModes(nested.getCommandSpec(), modeIds));
    }
}
