package dev.stoa.app.fuzz;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.Printable;
import dev.stoa.api.internal.Graphemes;
import dev.stoa.api.view.Span;
import dev.stoa.api.view.Style;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.TextWidth;
import dev.stoa.ui.widget.TextField;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** An input is a limit in one byte, and then a text. An action gets it as it is, and as typed into the full screen's field. */
public final class FieldFuzzer {
    /** Every key costs a look at the whole field. */
    private static final int MOST_BYTES = 200;

    /** In milliseconds; slow enough not to be taken for a paste. */
    private static final long BETWEEN_KEYS = 10;

    private static final int NARROW = 8;
    private static final Bench BENCH = new Bench();

    private FieldFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        BENCH.seed("keys", "\011ab\033[D語\033[H\033[3~\033[C\033[F\177".getBytes(StandardCharsets.UTF_8));
        BENCH.seed("paste", "\005\033[200~\na\tb\nc\033[201~".getBytes(StandardCharsets.UTF_8));
        BENCH.seed("glyphs", "\040e\u0301🇬🇷👩\u200d🚀❤\ufe0f\u2014".getBytes(StandardCharsets.UTF_8));
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0 || input.length > MOST_BYTES) {
            return;
        }
        int limit = 1 + (input[0] & 0xff);
        String sent = new String(input, 1, input.length - 1, StandardCharsets.UTF_8);
        checkAction(sent, limit);
        checkAction(sent.substring(0, sent.length() / 2), limit); // UTF-8 cannot spell half a surrogate pair.
        TextField field = new TextField(limit);
        for (InputEvent event : ScriptedTerminal.decode(sent, index -> BETWEEN_KEYS)) {
            if (event instanceof InputEvent.Paste paste) {
                String line = paste.text()
                        .lines()
                        .filter(any -> !any.isEmpty())
                        .findFirst()
                        .orElse("");
                checkInsertion(field, Printable.line(line), limit, () -> field.paste(paste.text()));
            } else if (event instanceof InputEvent.Press press && TextField.edits(press.key())) {
                checkKey(field, press.key(), limit);
            }
        }
        int cells = field.around(NARROW).spans().stream()
                .mapToInt(span -> TextWidth.width(span.text()))
                .sum();
        Bench.require(cells <= NARROW, "the field is wider than its room");
        Bench.require(field.text().isBlank() || taken(field.text(), limit).isPresent(), "the field's text is refused");
    }

    private static void checkAction(String text, int limit) {
        String given = length(text) > limit ? Normalizer.normalize(text, Normalizer.Form.NFC) : text;
        boolean good = !given.isBlank()
                && Graphemes.count(given) <= limit
                && Printable.line(given).equals(given);
        Bench.require(
                taken(text, limit).equals(Optional.of(given).filter(any -> good)),
                good ? "a good text is refused or changed" : "a bad text is taken");
    }

    private static Optional<String> taken(String text, int limit) {
        Action say = Action.of("say", "Say").typing("What?", limit, List.of("a"));
        try {
            return Optional.of(Action.require(List.of(say), say.idWith(text)).typedText());
        } catch (RefusedException refused) {
            return Optional.empty();
        }
    }

    private static void checkKey(TextField field, Key key, int limit) {
        if (key.types() && Character.isSurrogate(key.character())) {
            field.press(key); // A pair is typed once it is whole, and the checks of the whole text cover that.
            return;
        }
        if (key.types()) {
            checkInsertion(field, Printable.line(String.valueOf(key.character())), limit, () -> field.press(key));
            return;
        }
        String old = field.text();
        int caret = caret(field);
        field.press(key);
        int lost = old.length() - field.text().length();
        int from = key.is(Key.Type.BACKSPACE) ? caret - lost : caret;
        boolean deletes =
                (key.is(Key.Type.BACKSPACE) && caret > 0) || (key.is(Key.Type.DELETE) && caret < old.length());
        Bench.require(deletes == (lost > 0), "a key deletes when it should not, or the reverse");
        Bench.require(
                field.text().equals(old.substring(0, from) + old.substring(from + lost)), "the wrong text is gone");
    }

    private static void checkInsertion(TextField field, String text, int limit, BooleanSupplier insert) {
        String old = field.text();
        int caret = caret(field);
        boolean fitted = insert.getAsBoolean();
        String added = text.substring(0, field.text().length() - old.length());
        Bench.require(
                field.text().equals(old.substring(0, caret) + added + old.substring(caret)), "typed text is changed");
        Bench.require(fitted == added.equals(text), "text is lost without a word");
        Bench.require(fitted ? field.length() <= limit : field.length() == limit, "the limit is not kept");
    }

    private static int caret(TextField field) {
        Span first = field.around(Integer.MAX_VALUE).spans().get(0);
        return first.style() == Style.WARNING ? 0 : first.text().length();
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
