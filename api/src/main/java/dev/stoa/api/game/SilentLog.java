package dev.stoa.api.game;

import dev.stoa.api.view.Style;
import java.util.function.Supplier;

/** The log of a simulated game. */
enum SilentLog implements Log {
    INSTANCE;

    @Override
    public void say(Style style, Supplier<String> message) {}

    @Override
    public boolean listening() {
        return false;
    }
}
