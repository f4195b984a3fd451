package dev.stoa.app.cli;

import dev.stoa.api.host.Printable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Prints each warning once. While the full screen is open they wait, since they would tear it. */
final class Warnings implements Consumer<String> {
    private final StandardStreams streams;
    private final Set<String> seen = new HashSet<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private boolean held;

    Warnings(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public synchronized void accept(String warning) {
        if (seen.add(warning)) {
            print(() -> streams.tell(warning));
        }
    }

    synchronized void trace(List<String> lines) {
        print(() -> lines.stream().map(Printable::line).forEach(streams.err()::println));
    }

    private void print(Runnable printing) {
        if (held) {
            waiting.add(printing);
        } else {
            printing.run();
        }
    }

    synchronized void hold() {
        held = true;
    }

    synchronized void release() {
        held = false;
        waiting.forEach(Runnable::run);
        waiting.clear();
    }
}
