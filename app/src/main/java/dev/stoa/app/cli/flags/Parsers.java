package dev.stoa.app.cli.flags;

import dev.stoa.api.text.Spelling;
import java.util.List;
import picocli.CommandLine;

/** Sets picocli's parsers up, and turns their complaints into one sentence each. */
public final class Parsers {
    private Parsers() {}

    public static String sentence(CommandLine.ParameterException complaint) {
        CommandLine.Model.CommandSpec command = complaint.getCommandLine().getCommandSpec();
        if (complaint instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                String flag = word.replaceFirst("=.*", "");
                List<String> flags = command.options().stream()
                        .map(option -> option.longestName())
                        .toList();
                return "'" + command.qualifiedName() + "' has no flag '" + flag + "'" + Spelling.hint(flag, flags);
            }
            if (!command.subcommands().isEmpty()) {
                return "There is no command '" + word + "'"
                        + Spelling.hint(word, command.subcommands().keySet());
            }
            return "'" + word + "' is one word too many; see '" + command.qualifiedName() + " --help'.";
        }
        return complaint.getMessage() + "; see '" + command.qualifiedName() + " --help'.";
    }

    /** Not a lambda: one that implements an interface as old as picocli's crashes JDK 17's class archiving. */
    static final class WholeNumber implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            try {
                return Long.valueOf(text);
            } catch (NumberFormatException e) {
                throw new CommandLine.TypeConversionException("'" + text + "' is not a whole number that fits 64 bits");
            }
        }
    }

    /** Gives a parser the settings that all of Stoa's have. No argument is read as a file of more arguments. */
    public static CommandLine configure(CommandLine parser) {
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Long.class, new WholeNumber())
                .registerConverter(long.class, new WholeNumber());
    }
}
