package dev.stoa.ui.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.widget.InputRouter;
import dev.stoa.ui.widget.ScreenStack;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sits at a virtual terminal, with a clock that moves only when it is told to. */
final class Player {
    static final Map<String, String> UTF_8 = Map.of("LANG", "en_GB.UTF-8");

    private final DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(80, 24));
    private final ScreenStack screens;
    private final InputRouter router;
    private long now;
    private long backlog;

    Player(PlayerHost host, Optional<MatchSession> session, Map<String, String> variables) {
        terminal.enterPrivateMode();
        terminal.setCursorVisible(false);
        screens = new FullScreenRun(
                        host, new Display(terminal, new TerminalEnvironment(variables), host.appearance()), () -> {})
                .begin(session);
        router = new InputRouter(screens, now);
    }

    static Player atMenu(PlayerHost host) {
        return new Player(host, Optional.empty(), UTF_8);
    }

    static Player in(MatchSession session) {
        return new Player(Fakes.host(), Optional.of(session), UTF_8);
    }

    /** Presses keys a second apart. */
    Player press(Key.Type... types) {
        Stream.of(types).forEach(type -> send(Key.of(type), 1000));
        return this;
    }

    Player type(String text) {
        text.chars().forEach(character -> send(Key.of((char) character), 1000));
        return this;
    }

    /** Holds a key down as a keyboard does: a press, a pause, then quick repeats. */
    Player hold(Key key, long pause, int repeats) {
        send(key, 1000);
        IntStream.range(0, repeats).forEach(i -> send(key, i == 0 ? pause : 30));
        return this;
    }

    Player hold(Key.Type type, int repeats) {
        return hold(Key.of(type), 500, repeats);
    }

    /** Presses a key again and again, with so many milliseconds between two presses. */
    Player tap(Key key, int times, long gap) {
        IntStream.range(0, times).forEach(i -> send(key, i == 0 ? 1000 : gap));
        return waits(1000);
    }

    /** From now on, each key waits so long before the screen gets to it. */
    Player behindBy(long millis) {
        backlog = millis;
        return this;
    }

    Player typeAtOnce(String text) {
        now += 1000;
        text.chars().forEach(character -> send(Key.of((char) character), 0));
        return this;
    }

    Player paste(String text) {
        return send(new InputEvent.Paste(text));
    }

    /** Clicks, a second later, on the last place that shows a text. */
    Player click(String text) {
        return mouse(InputEvent.Gesture.CLICK, text, 1000);
    }

    Player mouse(InputEvent.Gesture gesture, String text, long after) {
        String screen = screen();
        assertThat(screen).contains(text);
        String[] rows = screen.substring(0, screen.lastIndexOf(text)).split("\n", -1);
        now += after;
        return send(new InputEvent.Mouse(gesture, rows[rows.length - 1].length(), rows.length - 1, now));
    }

    Player waits(long millis) {
        for (long end = now + millis; now <= end; now += 10) {
            if (router.tick(now)) {
                screens.draw();
            }
        }
        return this;
    }

    Player resize(int columns, int rows) {
        terminal.setTerminalSize(new TerminalSize(columns, rows));
        return send(InputEvent.Control.REDRAW);
    }

    boolean ctrlCQuits() {
        return screens.mayQuit();
    }

    boolean hasLeft() {
        return screens.isEmpty();
    }

    Optional<TerminalPosition> cursor() {
        return Optional.of(terminal.getCursorPosition()).filter(any -> terminal.isCursorVisible());
    }

    TextCharacter cell(int x, int y) {
        return terminal.getCharacter(x, y);
    }

    String screen() {
        StringBuilder screen = new StringBuilder();
        for (int y = 0; y < terminal.getTerminalSize().getRows(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0;
                    x < terminal.getTerminalSize().getColumns();
                    x += cell(x, y).isDoubleWidth() ? 2 : 1) {
                row.append(cell(x, y).getCharacterString());
            }
            screen.append(row.toString().stripTrailing()).append('\n');
        }
        return screen.toString();
    }

    private void send(Key key, long after) {
        now += after;
        send(new InputEvent.Press(key, now));
    }

    private Player send(InputEvent event) {
        router.accept(event, now + backlog);
        screens.draw();
        return this;
    }
}
