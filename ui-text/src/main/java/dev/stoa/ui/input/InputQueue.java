package dev.stoa.ui.input;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Reads input on a thread of its own, so that the screen's thread can sleep until there is something to do. */
public final class InputQueue {
    /** Milliseconds after which a Ctrl-C that is still not dealt with means that the game hangs. */
    private static final long HANG_TIMEOUT = 1000;

    /** More input than this cannot be waiting unless it is a flood, so the rest is dropped. */
    private static final int MOST_WAITING = 4096;

    private final InputDecoder decoder;
    private final Runnable suspend;
    private final Runnable whenStuck;
    private final BlockingQueue<InputEvent> events = new LinkedBlockingQueue<>();
    /** Whether the screen's thread has taken a Ctrl-C, and has not come back for the next event. */
    private volatile boolean handlingInterrupt;

    private long interruptedAt;

    /** Ctrl-Z runs {@code suspend}, and a second Ctrl-C {@code whenStuck} if the first has had no effect, even while a mode hangs. */
    public InputQueue(InputDecoder decoder, Runnable suspend, Runnable whenStuck) {
        this.decoder = decoder;
        this.suspend = suspend;
        this.whenStuck = whenStuck;
    }

    public void start() {
        Thread reader = new Thread(() -> decoder.decode(this::accept), "stoa-input");
        reader.setDaemon(true);
        reader.start();
    }

    /** Asks for the whole screen to be drawn again. Any thread may call it. */
    public void redraw() {
        if (!events.contains(InputEvent.Control.REDRAW)) {
            events.add(InputEvent.Control.REDRAW);
        }
    }

    /** Has the terminal's bell rung. Any thread may call it. */
    public void bell() {
        events.add(InputEvent.Control.BELL);
    }

    /** Ends the wait in {@link #next}. Any thread may call it. */
    public void wake() {
        events.add(InputEvent.Control.WAKE);
    }

    /** Whether the player's input has all been taken. */
    public boolean isEmpty() {
        return events.stream().allMatch(event -> event == InputEvent.Control.WAKE);
    }

    /** Waits for an event, for so many milliseconds at the most. */
    public Optional<InputEvent> next(long millis) {
        handlingInterrupt = false;
        try {
            InputEvent event = events.poll(millis, TimeUnit.MILLISECONDS);
            handlingInterrupt = event == InputEvent.Control.INTERRUPT;
            return Optional.ofNullable(event);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of(InputEvent.Control.CLOSED);
        }
    }

    private void accept(InputEvent event) {
        if (event == InputEvent.Control.SUSPEND) {
            suspend.run();
            return;
        }
        if (event == InputEvent.Control.INTERRUPT || event == InputEvent.Control.CLOSED) {
            if (!handlingInterrupt && !events.contains(InputEvent.Control.INTERRUPT)) {
                interruptedAt = InputEvent.now();
            } else if (InputEvent.now() - interruptedAt > HANG_TIMEOUT) {
                whenStuck.run();
            }
        } else if (events.size() >= MOST_WAITING) {
            return;
        }
        events.add(event);
    }
}
