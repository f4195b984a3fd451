package dev.stoa.ui.plain;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Printable;
import dev.stoa.api.internal.LineInput;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.text.Ascii;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Prints and reads lines. All that plain mode prints goes through here, so this is where control characters are removed. */
final class LineConsole {
    /** Characters kept of one line of input. */
    private static final int LONGEST_LINE = 2000;

    private final LineInput in;
    private final PrintWriter out;
    private final TerminalEnvironment environment;
    private boolean ascii;
    private boolean ended;

    /** Whether the last thing printed is a prompt that has had no answer. */
    private boolean prompted;

    LineConsole(Reader in, PrintWriter out, TerminalEnvironment environment) {
        this.environment = environment;
        this.in = new LineInput(in, LONGEST_LINE);
        this.out = out;
    }

    void use(Appearance appearance) {
        ascii = appearance.asciiOnly() || environment.asksForAscii();
    }

    void say(String line) {
        String safe = Printable.line(line).stripTrailing();
        if (prompted) {
            prompted = false;
            out.println();
        }
        out.println(ascii ? Ascii.text(safe) : safe);
    }

    void say(List<String> lines) {
        lines.forEach(this::say);
    }

    void heading(String title) {
        say("");
        say(title);
    }

    void flush() {
        out.flush();
    }

    /** Flushes, and tells whether anybody still reads. */
    boolean isStillRead() {
        return !out.checkError();
    }

    /** Whether input or output has ended, so that there is nothing more to ask. */
    boolean over() {
        return ended || !isStillRead();
    }

    /** Reads an answer; nothing once the input has ended. */
    Optional<String> ask() {
        if (ended) {
            return Optional.empty();
        }
        prompt();
        prompted = false;
        Optional<String> answer = isStillRead() ? readLine() : Optional.empty();
        ended = answer.isEmpty();
        out.println();
        return answer;
    }

    private void prompt() {
        if (!prompted) {
            prompted = true;
            out.print("> ");
        }
    }

    /** Prompts, and waits until {@link #ask} would return at once, which gives true, or until a {@link #wake}. */
    boolean awaitAnswer() {
        prompt();
        return over() || in.awaitLine();
    }

    /** Ends the wait in {@link #awaitAnswer}. Any thread may call it. */
    void wake() {
        in.wake();
    }

    /** Rings the bell of a terminal. A pipe gets nothing. */
    void bell() {
        if (environment.namesATerminal()) {
            out.print('\007');
        }
    }

    boolean confirm(String question) {
        say(question + " (y or n)");
        return ask().map(answer -> answer.toLowerCase(Locale.ROOT))
                .filter(Set.of("y", "yes")::contains)
                .isPresent();
    }

    /** Offers numbered choices, and gives the index of one; nothing if the player goes back. */
    OptionalInt choose(List<String> choices, String wayOut) {
        for (int i = 0; i < choices.size(); i++) {
            say((i + 1) + ". " + choices.get(i));
        }
        say("0. " + wayOut);
        for (Optional<String> answer = ask(); answer.isPresent(); answer = ask()) {
            OptionalInt index = index(answer.get(), choices.size());
            if (index.isPresent() || Set.of("0", "q", "quit", "back").contains(answer.get())) {
                return index;
            }
            say("Type a number from 0 to " + choices.size() + ".");
        }
        return OptionalInt.empty();
    }

    /** Reads a number from 1 to {@code count} as an index. */
    static OptionalInt index(String answer, int count) {
        int number = answer.matches("[0-9]{1,9}") ? Integer.parseInt(answer) : 0;
        return number >= 1 && number <= count ? OptionalInt.of(number - 1) : OptionalInt.empty();
    }

    private Optional<String> readLine() {
        try {
            return in.readLine().map(String::strip);
        } catch (UncheckedIOException closedTerminal) {
            return Optional.empty();
        }
    }
}
