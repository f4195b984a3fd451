package dev.stoa.app.rpg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.stoa.api.game.Game;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.internal.match.MatchNews;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.api.view.MenuItem;
import dev.stoa.api.view.Scene;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.game.GameLauncher;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.widget.InputRouter;
import dev.stoa.ui.widget.ScreenStack;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Watches the last region, where figures are longest, at 80 by 24, opening every submenu of each fight. */
class SmallScreenTest {
    /** A name, a reason in brackets and a long list of conditions may give way, since the details have them in full. */
    private static final Pattern CUT = Pattern.compile("\\d…|^(?! HP)[^(]*… *$");

    private final DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(80, 24));

    private final Set<String> cutShort = new TreeSet<>();

    @ParameterizedTest
    @ValueSource(strings = {"campaign", "journey", "vanguard"})
    void aFightCutsNoFigureShort(String scenario) {
        terminal.enterPrivateMode();
        WiredMode mode = Shipped.wire(Shipped.load().content(), "scenario", scenario, "difficulty", "easy");
        Game game = Shipped.play(mode, "tactician", mode.start(1), now -> {
            if (Shipped.metric(now, "bosses") == 2 && now.view().title().contains("· round")) {
                look(now);
            }
            return false;
        });
        assertThat(Shipped.won(game)).isTrue();
        assertThat(cutShort).isEmpty();
    }

    @Test
    void theShortcutsBelowTheMenusLastRowStandUnderIt() {
        terminal.enterPrivateMode();
        Game game = Shipped.wire(
                        Shipped.load().content(), "scenario", "vanguard", "start", "fight:pike-crab+pan-slinger")
                .start(1);

        look(game, game.view(), "");

        assertThat(IntStream.range(0, 24).mapToObj(this::row))
                .anyMatch(row -> row.startsWith("├ b Hold back  s Cleave  g Guard"));
    }

    private void look(Game game) {
        Scene scene = game.view();
        look(game, scene, "");
        for (MenuItem item : scene.menu().orElseThrow().items()) {
            if (!item.children().isEmpty() && item.disabledReason().isEmpty()) {
                String key = item.key().orElseThrow().toString();
                boolean nested = item.children().get(0).key().isPresent()
                        && !item.children().get(0).children().isEmpty();
                look(game, scene, nested ? key + item.children().get(0).key().orElseThrow() : key);
            }
        }
    }

    private void look(Game game, Scene scene, String keys) {
        MatchSession session = mock(MatchSession.class, withSettings().stubOnly());
        SeatView view = new SeatView(
                0,
                Optional.empty(),
                Optional.empty(),
                scene,
                game.actions(),
                Optional.empty(),
                false,
                List.of(),
                MatchNews.NONE);
        when(session.mode()).thenReturn(ModeInfo.of("rpg", "The RPG", "A fight."));
        when(session.update()).thenReturn(view);
        ScreenStack stage = new ScreenStack(
                new Display(terminal, new TerminalEnvironment(Map.of("LANG", "C.UTF-8")), Appearance.DEFAULT),
                () -> {},
                null);
        new GameLauncher(stage, mock(PlayerHost.class)).open(session);
        stage.draw();
        read();
        for (char key : keys.toCharArray()) {
            new InputRouter(stage, 0).accept(new InputEvent.Press(Key.of(key), 0), 0);
            stage.draw();
            read();
        }
    }

    private void read() {
        IntStream.range(0, 24)
                .mapToObj(this::row)
                .flatMap(row -> Stream.of(row.split("│")))
                .filter(CUT.asPredicate())
                .forEach(cutShort::add);
    }

    private String row(int y) {
        return IntStream.range(0, 80)
                .mapToObj(x -> terminal.getCharacter(x, y).getCharacterString())
                .collect(Collectors.joining());
    }
}
