package dev.stoa.data.pack;

import dev.stoa.api.content.Flaw;
import dev.stoa.api.content.FlawException;
import dev.stoa.data.text.DebugLog;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Asks a mode about some content. If the mode throws, that is the content's flaw. */
final class ModeReview {
    private ModeReview() {}

    static List<Flaw> of(Supplier<List<Flaw>> modeCode) {
        try {
            return List.copyOf(modeCode.get());
        } catch (FlawException e) {
            return List.of(e.flaw());
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            DebugLog.trace(e);
            return List.of(Flaw.of("The mode fails on this content: " + Objects.requireNonNullElse(e.getCause(), e)));
        }
    }
}
