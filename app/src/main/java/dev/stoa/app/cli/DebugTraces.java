package dev.stoa.app.cli;

import dev.stoa.data.text.DebugLog;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** While it is open, the trace of each failure in the {@link DebugLog} is printed, once. */
final class DebugTraces extends Handler implements AutoCloseable {
    private final Logger logger = Logger.getLogger(DebugLog.NAME);
    private final Set<Throwable> shown = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Warnings warnings;

    DebugTraces(Warnings warnings) {
        this.warnings = warnings;
        logger.setLevel(Level.FINE);
        logger.addHandler(this);
    }

    @Override
    public synchronized void publish(LogRecord record) {
        Throwable failure = record.getThrown();
        if (failure != null && !shown.contains(failure.getCause()) && shown.add(failure)) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            warnings.trace(trace.toString().lines().toList());
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        logger.removeHandler(this);
    }
}
