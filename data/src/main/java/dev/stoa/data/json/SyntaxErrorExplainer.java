package dev.stoa.data.json;

import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Keeps track of what may come next in a JSON text, so that it can say in plain words why Gson stopped. */
final class SyntaxErrorExplainer {
    private static final String UNCLOSED = "This text has no closing quote on its line.";

    private enum Last {
        OPENER,
        NAME,
        VALUE
    }

    private record Bracket(char closer, SourceLocation place) {
        /** Whether the character begins another field or item. Any other points to a fault that no comma would fix. */
        boolean canGoOnWith(int next) {
            return (closer == '}' ? "\"" : "\"{[-0123456789").indexOf(next) >= 0;
        }
    }

    private final Deque<Bracket> open = new ArrayDeque<>();
    private Last last = Last.OPENER;

    void opened(char closer, SourceLocation place) {
        open.push(new Bracket(closer, place));
        last = Last.OPENER;
    }

    void closed() {
        open.pop();
        last = Last.VALUE;
    }

    void readName() {
        last = Last.NAME;
    }

    void readValue() {
        last = Last.VALUE;
    }

    int depth() {
        return open.size();
    }

    void backToOutermost() {
        while (open.size() > 1) {
            open.pop();
        }
        last = Last.OPENER;
    }

    /** The position stands after the last token that Gson accepted. */
    Problem explain(PositionTracker position) {
        Problem problem = diagnose(position);
        Optional<Problem> curly = position.curlyQuote();
        if (curly.isPresent() && !problem.message().equals(UNCLOSED)) {
            // It may also be a quote within a text, so the fault as found comes first.
            return new Problem(
                    problem.place(),
                    problem.message() + " See column " + curly.get().place().column() + ": "
                            + curly.get().message());
        }
        return curly.orElse(problem);
    }

    private Problem diagnose(PositionTracker position) {
        Bracket inner = open.peek();
        if (last == Last.NAME && !position.skip(':')) {
            return expected("':' after the field's name", position);
        }
        if (last == Last.VALUE && inner == null) {
            return expected("the end of the file (several entries go in one list, in [ ])", position);
        }
        SourceLocation afterValue = position.place();
        if (last == Last.VALUE && inner != null && !position.skip(',')) {
            return inner.canGoOnWith(position.peek())
                    ? new Problem(
                            afterValue, "A comma is missing here, before " + Problem.quote(position.token()) + ".")
                    : expected("',' or '" + inner.closer() + "'", position);
        }
        if (position.peek() == '"') {
            return new Problem(
                    position.place(),
                    position.atUnclosedString()
                            ? UNCLOSED
                            : "This text holds a control character or a lone backslash; write \\t for a tab and \\\\ for"
                                    + " a backslash.");
        }
        boolean name = last != Last.NAME && inner != null && inner.closer() == '}';
        return expected(
                name
                        ? "a field's name in straight double quotes"
                        : "a value (text in straight double quotes, a number, true, false, [ ] or { })",
                position);
    }

    private Problem expected(String what, PositionTracker position) {
        if (position.peek() == PositionTracker.END) {
            Bracket inner = open.peek();
            return inner == null
                    ? new Problem(
                            new SourceLocation(position.place().file(), 1, 1),
                            "The file is empty; fill it or delete it.")
                    : new Problem(
                            inner.place(), "This is never closed: the file ends before its '" + inner.closer() + "'.");
        }
        String found = position.token();
        return new Problem(
                position.place(),
                found.startsWith("/*")
                        ? "This comment is never closed with */."
                        : "Expected " + what + ", but found " + Problem.quote(found) + ".");
    }
}
