package dev.stoa.ui.canvas;

import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The key that the mouse stands for in each part of a frame. Of two targets, the one drawn later is on top. */
public final class MouseTargets {
    private record Target(InputEvent.Gesture gesture, Rect area, Function<InputEvent.Mouse, Key> key) {}

    private final List<Target> targets = new ArrayList<>();

    public void onClick(Rect area, Key key) {
        onClickWithin(area, click -> key);
    }

    public void onClickWithin(Rect area, Function<InputEvent.Mouse, Key> keyAt) {
        targets.add(new Target(InputEvent.Gesture.CLICK, area, keyAt));
    }

    public void onWheel(Rect area, Key up, Key down) {
        targets.add(new Target(InputEvent.Gesture.WHEEL_UP, area, turn -> up));
        targets.add(new Target(InputEvent.Gesture.WHEEL_DOWN, area, turn -> down));
    }

    /** Away from any target, a click means nothing and the wheel is left to the screen. */
    public Optional<Key> keyAt(InputEvent.Mouse mouse) {
        for (int i = targets.size() - 1; i >= 0; i--) {
            Target target = targets.get(i);
            if (target.gesture() == mouse.gesture() && target.area().contains(mouse.x(), mouse.y())) {
                return Optional.of(target.key().apply(mouse));
            }
        }
        return switch (mouse.gesture()) {
            case CLICK -> Optional.empty();
            case WHEEL_UP -> Optional.of(Key.of(Key.Type.WHEEL_UP));
            case WHEEL_DOWN -> Optional.of(Key.of(Key.Type.WHEEL_DOWN));
        };
    }

    void clear() {
        targets.clear();
    }
}
