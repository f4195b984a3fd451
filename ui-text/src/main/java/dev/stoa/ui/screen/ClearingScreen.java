package dev.stoa.ui.screen;

import dev.stoa.api.view.Meter;
import dev.stoa.api.view.Style;
import dev.stoa.ui.canvas.Canvas;
import dev.stoa.ui.canvas.Frame;
import dev.stoa.ui.canvas.Rect;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.layout.ViewLayout;
import dev.stoa.ui.menu.FinishedGames;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;

/** Shows a progress bar while finished games are deleted, and then what was done. Esc stops it. */
final class ClearingScreen implements Screen {
    /** Milliseconds of work between two frames. */
    private static final long SLICE = 100;

    private final ScreenStack screens;
    private final FinishedGames finished;
    private final Runnable reload;

    ClearingScreen(ScreenStack screens, FinishedGames finished, Runnable reload) {
        this.screens = screens;
        this.finished = finished;
        this.reload = reload;
    }

    @Override
    public void draw(Canvas canvas) {
        Rect inside = Frame.draw(canvas, canvas.area(), FinishedGames.LABEL, List.of("Esc stop"))
                .inset(3, 1);
        Meter files = new Meter("Files", finished.done(), Math.max(1, finished.total()), Style.INFO);
        ViewLayout.of(files, inside.width(), inside.height()).paint(canvas, inside);
    }

    @Override
    public void press(Key key) {
        if (key.leaves()) {
            stop();
        }
    }

    @Override
    public long due(long now) {
        return 0;
    }

    @Override
    public boolean tick(long now) {
        long until = InputEvent.now() + SLICE;
        while (finished.hasNext() && InputEvent.now() < until) {
            finished.deleteNext();
        }
        if (!finished.hasNext()) {
            stop();
        }
        return true;
    }

    private void stop() {
        screens.back();
        reload.run();
        screens.tell(FinishedGames.LABEL, finished.report());
    }
}
