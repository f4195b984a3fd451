package dev.stoa.api.internal.contract;

import dev.stoa.api.contract.ContractViolation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Where a trial stands, so that a broken promise can be told with the way to it. */
final class TrialLog {
    private final long seed;
    private final Consumer<String> progress;
    private final List<String> taken = new ArrayList<>();
    private String doing = "";

    TrialLog(long seed, Consumer<String> progress) {
        this.seed = seed;
        this.progress = progress;
    }

    void begin(String step) {
        doing = step;
        progress.accept(step + ", at turn " + taken.size() + " of seed " + seed);
    }

    String doing() {
        return doing;
    }

    void took(String actionId) {
        taken.add(actionId);
    }

    int turns() {
        return taken.size();
    }

    void require(boolean kept, String problem) {
        if (!kept) {
            throw new ContractViolation(problem, seed, taken, null);
        }
    }

    ContractViolation threw(Throwable thrown) {
        return new ContractViolation(
                doing + " threw " + thrown.toString().replaceFirst("\\.$", "") + placeOf(thrown) + ".",
                seed,
                taken,
                thrown);
    }

    /** The innermost line that is neither Stoa's nor the JDK's, if there is one. */
    private static String placeOf(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().startsWith("dev.stoa.api.contract."))
                .filter(frame -> frame.getFileName() != null
                        && !frame.getClassName().matches("(java|jdk|dev\\.stoa|com\\.google)\\..*"))
                .findFirst()
                .map(frame -> ", at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
    }
}
