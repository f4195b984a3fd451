package dev.stoa.app.cli;

import dev.stoa.api.text.Spelling;
import java.util.List;
import picocli.CommandLine;

/** Turns picocli's complaints into one sentence each. */
final class ParseErrors {
    private ParseErrors() {}

    static String sentence(CommandLine.ParameterException complaint) {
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
}
