package dev.stoa.app.fuzz;

import dev.stoa.ui.input.InputDecoder;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.TerminalInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;

/** A terminal that sends a text on a clock of its own, and then closes. Times are in milliseconds. */
final class ScriptedTerminal implements TerminalInput {
    static final long ESCAPE_WAIT = 15;

    /** The decoder gets no deeper for any one sequence, so more calls than this mean that it recurses. */
    private static final int DEEPEST_STACK = 60;

    /** A look at the stack is slow. */
    private static final int READS_BETWEEN_LOOKS = 128;

    private final String text;
    private final IntToLongFunction silenceBefore;
    private int sent;
    private long waited;
    private int reads;

    private ScriptedTerminal(String text, IntToLongFunction silenceBefore) {
        this.text = text;
        this.silenceBefore = silenceBefore;
    }

    /** Gives every event but the last, which must tell that the terminal has closed. */
    static List<InputEvent> decode(String text, IntToLongFunction silenceBefore) {
        List<InputEvent> events = new ArrayList<>();
        new InputDecoder(new ScriptedTerminal(text, silenceBefore), ESCAPE_WAIT, () -> 0).decode(events::add);
        Bench.require(events.indexOf(InputEvent.Control.CLOSED) == events.size() - 1, "it closed early or never");
        return events.subList(0, events.size() - 1);
    }

    @Override
    public int read(long millis) {
        Bench.require(++reads < 10 * (text.length() + 1), "it reads without end");
        Bench.require(
                reads % READS_BETWEEN_LOOKS != 0 || new Throwable().getStackTrace().length < DEEPEST_STACK,
                "the stack grows with the input");
        if (sent == text.length()) {
            return CLOSED;
        }
        if (silenceBefore.applyAsLong(sent) - waited > millis) {
            waited += millis;
            return SILENCE;
        }
        waited = 0;
        return text.charAt(sent++);
    }
}
