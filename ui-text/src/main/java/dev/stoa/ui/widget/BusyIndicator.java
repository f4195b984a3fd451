package dev.stoa.ui.widget;

import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.terminal.Display;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Shows that Stoa is at work while the screen's thread is held up, as by a slow turn. */
final class BusyIndicator implements AutoCloseable {
    /** Milliseconds before the first sign, and between two. */
    private static final long BEAT = 250;

    private static final String SPINNER = "|/-\\";

    private final Display display;
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, task -> {
        Thread thread = new Thread(task, "stoa-busy");
        thread.setDaemon(true);
        return thread;
    });
    private boolean busy;
    private int beats;

    BusyIndicator(Display display) {
        this.display = display;
        timer.setRemoveOnCancelPolicy(true);
    }

    /** Does work that tells whether there is something to draw, as there also is if the sign has been shown. */
    boolean during(BooleanSupplier work) {
        Future<?> beating = start();
        boolean changed;
        try {
            changed = work.getAsBoolean();
        } finally {
            stop(beating);
        }
        return changed || wasShown();
    }

    private synchronized Future<?> start() {
        busy = true;
        beats = 0;
        return timer.scheduleWithFixedDelay(this::beat, BEAT, BEAT, TimeUnit.MILLISECONDS);
    }

    private synchronized void stop(Future<?> beating) {
        busy = false;
        beating.cancel(false);
    }

    private synchronized boolean wasShown() {
        return beats > 0;
    }

    private synchronized void beat() {
        if (busy) {
            String sign = "Working " + SPINNER.charAt(beats++ % SPINNER.length());
            display.touchUp(canvas -> Frame.remark(canvas, canvas.area().inset(1, 0), sign));
        }
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}
