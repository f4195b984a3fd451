package dev.stoa.app.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Prints each warning once. While the full screen is open they wait, since they would tear it. */
public final class Warnings implements Consumer<String> {
    private final Streams streams;
    private final Set<String> seen = new HashSet<>();
    private final List<String> waiting = new ArrayList<>();
    private boolean held;

    Warnings(Streams streams) {
        this.streams = streams;
    }

    @Override
    public synchronized void accept(String warning) {
        if (seen.add(warning)) {
            waiting.add(warning);
        }
        if (!held) {
            release();
        }
    }

    public synchronized void hold() {
        held = true;
    }

    public synchronized void release() {
        held = false;
        for (String warning : waiting) {
            streams.tell(warning);
        }
        waiting.clear();
    }
}
