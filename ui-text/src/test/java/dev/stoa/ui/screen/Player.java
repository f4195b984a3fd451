package dev.stoa.ui.screen;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.Key;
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
    private long now;

    Player(Host host, Optional<Session> session, Map<String, String> variables) {
        terminal.enterPrivateMode();
        screens = new FullScreenSession(
                        host, new Display(terminal, new TerminalEnvironment(variables), host.appearance()))
                .begin(session);
    }

    static Player atMenu(Host host) {
        return new Player(host, Optional.empty(), UTF_8);
    }

    static Player in(Session session) {
        return new Player(Fakes.host(), Optional.of(session), UTF_8);
    }

    /** Presses keys a second apart. */
    Player press(Key.Type... types) {
        Stream.of(types).forEach(type -> send(type, '\0', 1000));
        return this;
    }

    Player type(String text) {
        text.chars().forEach(character -> send(Key.Type.CHARACTER, (char) character, 1000));
        return this;
    }

    /** Holds a key down as a keyboard does: a press, a pause, then quick repeats. */
    Player hold(Key.Type type, int repeats) {
        send(type, '\0', 1000);
        IntStream.range(0, repeats).forEach(i -> send(type, '\0', i == 0 ? 500 : 30));
        return this;
    }

    Player waits(long millis) {
        for (long end = now + millis; now <= end; now += 10) {
            if (screens.tick(now)) {
                screens.draw();
            }
        }
        return this;
    }

    Player resize(int columns, int rows) {
        terminal.setTerminalSize(new TerminalSize(columns, rows));
        return press(Key.Type.REDRAW);
    }

    boolean ctrlCQuits() {
        return screens.mayQuit();
    }

    boolean hasLeft() {
        return screens.isEmpty();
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

    private void send(Key.Type type, char character, long after) {
        now += after;
        screens.press(new Key(type, character, now));
        screens.draw();
    }
}
