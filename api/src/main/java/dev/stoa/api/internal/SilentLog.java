package dev.stoa.api.internal;

import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import java.util.function.Supplier;

/** The log of a simulated game. */
public enum SilentLog implements Log {
    INSTANCE;

    @Override
    public void say(Style style, Supplier<String> message) {}

    @Override
    public boolean listening() {
        return false;
    }
}
