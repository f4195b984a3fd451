package dev.stoa.ui.terminal;

import com.googlecode.lanterna.input.InputProvider;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Reads keys on a thread of its own, so that the screen can sleep until a key, a resize or its clock wakes it. */
public final class Keyboard implements Runnable {
    /** Milliseconds after which a Ctrl-C that nobody has taken means that the game hangs. */
    private static final long PATIENCE = 1000;

    private final InputProvider input;
    private final Runnable whenStuck;
    private final BlockingQueue<Key> keys = new LinkedBlockingQueue<>();

    /** A second Ctrl-C, while the first still waits, runs {@code whenStuck}. */
    public Keyboard(InputProvider input, Runnable whenStuck) {
        this.input = input;
        this.whenStuck = whenStuck;
    }

    public void start() {
        Thread reader = new Thread(this, "stoa-keyboard");
        reader.setDaemon(true);
        reader.start();
    }

    /** Asks for the whole screen to be drawn again. Any thread may call it. */
    public void redraw() {
        keys.add(new Key(Key.Type.REDRAW, '\0', Key.now()));
    }

    public boolean hasKey() {
        return !keys.isEmpty();
    }

    /** Waits for a key, for so many milliseconds at the most. */
    public Optional<Key> next(long millis) {
        try {
            return Optional.ofNullable(keys.poll(millis, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of(new Key(Key.Type.CLOSED, '\0', Key.now()));
        }
    }

    @Override
    public void run() {
        try {
            KeyStroke stroke;
            do {
                stroke = input.readInput();
                accept(translate(stroke));
            } while (stroke.getKeyType() != KeyType.EOF);
        } catch (IOException closedTerminal) {
            accept(new Key(Key.Type.CLOSED, '\0', Key.now()));
        }
    }

    private void accept(Key key) {
        if (key.interrupts()) {
            for (Key waiting : keys) {
                if (waiting.is(Key.Type.INTERRUPT) && key.time() - waiting.time() > PATIENCE) {
                    whenStuck.run();
                }
            }
        }
        keys.add(key);
    }

    private static Key translate(KeyStroke stroke) {
        Key.Type type =
                switch (stroke.getKeyType()) {
                    case Character -> stroke.isCtrlDown() ? control(stroke.getCharacter()) : Key.Type.CHARACTER;
                    case ArrowUp -> Key.Type.UP;
                    case ArrowDown -> Key.Type.DOWN;
                    case ArrowLeft -> Key.Type.LEFT;
                    case ArrowRight -> Key.Type.RIGHT;
                    case Enter -> Key.Type.ENTER;
                    case Escape -> Key.Type.ESCAPE;
                    case Backspace -> Key.Type.BACKSPACE;
                    case Delete -> Key.Type.DELETE;
                    case Tab -> Key.Type.TAB;
                    case PageUp -> Key.Type.PAGE_UP;
                    case PageDown -> Key.Type.PAGE_DOWN;
                    case Home -> Key.Type.HOME;
                    case End -> Key.Type.END;
                    case EOF -> Key.Type.CLOSED;
                    default -> Key.Type.OTHER;
                };
        return new Key(type, type == Key.Type.CHARACTER ? stroke.getCharacter() : '\0', Key.now());
    }

    private static Key.Type control(char letter) {
        return switch (letter) {
            case 'c' -> Key.Type.INTERRUPT;
            case 'l' -> Key.Type.REDRAW;
            default -> Key.Type.OTHER;
        };
    }
}
