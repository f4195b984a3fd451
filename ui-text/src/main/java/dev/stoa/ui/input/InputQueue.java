package dev.stoa.ui.input;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Reads input on a thread of its own, so that the screen can sleep until a key, a resize or its clock wakes it. */
public final class InputQueue {
    /** Milliseconds after which a Ctrl-C that nobody has taken means that the game hangs. */
    private static final long PATIENCE = 1000;

    private final InputDecoder decoder;
    private final Runnable suspend;
    private final Runnable whenStuck;
    private final BlockingQueue<InputEvent> events = new LinkedBlockingQueue<>();
    private long interrupted;

    /** Ctrl-Z runs {@code suspend}, and a second Ctrl-C {@code whenStuck} if the first still waits, even while a mode hangs. */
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
        events.add(InputEvent.Control.REDRAW);
    }

    public boolean isEmpty() {
        return events.isEmpty();
    }

    /** Waits for an event, for so many milliseconds at the most. */
    public Optional<InputEvent> next(long millis) {
        try {
            return Optional.ofNullable(events.poll(millis, TimeUnit.MILLISECONDS));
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
            if (!events.contains(InputEvent.Control.INTERRUPT)) {
                interrupted = InputEvent.now();
            } else if (InputEvent.now() - interrupted > PATIENCE) {
                whenStuck.run();
            }
        }
        events.add(event);
    }
}
