package dev.stoa.app.cli.flags;

import java.util.ArrayList;
import java.util.List;

/** Splits a command that comes as one line, over SSH or in {@code --program}. Quotes keep spaces in a word, and no other character means anything. */
public final class CommandWords {
    private static final int LONGEST_LINE = 2000;

    private CommandWords() {}

    /** Returns the words, or throws a {@link UsageException}. */
    public static List<String> of(String line) {
        if (line.length() > LONGEST_LINE) {
            throw new UsageException("A command may have " + LONGEST_LINE + " characters at the most.");
        }
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        for (char next : (line + " ").toCharArray()) {
            if (quote != 0) {
                if (next == quote) {
                    quote = 0;
                } else {
                    word.append(next);
                }
            } else if (next == '"' || next == '\'') {
                quote = next;
                inWord = true;
            } else if (!Character.isWhitespace(next)) {
                word.append(next);
                inWord = true;
            } else if (inWord) {
                words.add(word.toString());
                word.setLength(0);
                inWord = false;
            }
        }
        if (quote != 0) {
            throw new UsageException("The command has a " + quote + " that is never closed.");
        }
        return words;
    }
}
