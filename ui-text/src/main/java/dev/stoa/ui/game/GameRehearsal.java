package dev.stoa.ui.game;

import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Text;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.FrameTerminal;
import dev.stoa.ui.widget.InputRouter;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;
import java.util.function.Consumer;

/** Shows a game that the host warms up on a screen that nobody sees, and presses some keys there. */
public final class GameRehearsal implements Consumer<MatchSession> {
    /** Into a menu, its first item and its first target; or a step, the menu and its first item. The last key steps a game that runs by itself. */
    private static final List<Key.Type> KEYS =
            List.of(Key.Type.DOWN, Key.Type.UP, Key.Type.ENTER, Key.Type.ENTER, Key.Type.ESCAPE, Key.Type.RIGHT);

    private static final long BETWEEN_KEYS = 1000;

    private final PlayerHost host;
    private final TerminalEnvironment environment;

    public GameRehearsal(PlayerHost host, TerminalEnvironment environment) {
        this.host = host;
        this.environment = environment;
    }

    /** No key is pressed once the game is over, since the last screen could start a real one. */
    @Override
    public void accept(MatchSession session) {
        Display unseen = new Display(new FrameTerminal(), environment, Appearance.DEFAULT);
        ScreenStack screens = new ScreenStack(unseen, () -> {}, (stack, modeId) -> new Pager(stack, "", Text.EMPTY));
        GameScreen screen = new GameScreen(screens, new GameLauncher(screens, host), session);
        screens.open(screen);
        screen.begin();
        InputRouter router = new InputRouter(screens, 0);
        for (int i = 0;
                i < KEYS.size() && screens.holds(screen) && session.outcome().isEmpty();
                i++) {
            long time = (i + 1) * BETWEEN_KEYS;
            router.accept(new InputEvent.Press(Key.of(KEYS.get(i)), time), time);
            screens.draw();
        }
    }
}
