package dev.stoa.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.googlecode.lanterna.TextColor;
import dev.stoa.api.game.Action;
import dev.stoa.api.host.Appearance;
import dev.stoa.api.host.Odds;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.Fakes;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.input.InputDecoder;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.InputQueue;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.input.TerminalInput;
import dev.stoa.ui.terminal.Display;
import dev.stoa.ui.terminal.FrameTerminal;
import dev.stoa.ui.text.TextWidth;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnyTerminalTest {
    private static MatchSession showing(String text) {
        return Fakes.session(Scene.of(text, Text.of(text, Style.DANGER)), Action.of("go", text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Μυρτώ", "竜の巣", "🐉🔥"})
    void namesInAnyScriptLeaveTheFrameStraight(String name) {
        Player player = Player.in(showing(name));

        assertThat(player.screen()).contains("│ " + name + " ");
        assertThat(player.screen().lines()).allMatch(row -> TextWidth.width(row) == 80);
        assertThat(player.cell(79, 1).getCharacterString()).isEqualTo("│");
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        assertThat(Player.in(showing("a\033[2Jb\u009bc\u202ed")).screen())
                .contains("┌ a?[2Jb?c?d ", "│ a?[2Jb?c?d ", "▸ a?[2Jb?c?d ");
    }

    @ParameterizedTest
    @CsvSource({"C, ''", "en_GB.ISO-8859-1, ''", "en_GB.UTF-8, 1"})
    void fallsBackToAscii(String locale, String wish) {
        Player player = new Player(
                Fakes.host(), Optional.of(showing("Zoë → Στοά 竜")), Map.of("LANG", locale, "STOA_ASCII", wish));

        assertThat(player.screen()).matches("[ -~\n]+").contains("| Zoe > Stoa ?? ");
    }

    @Test
    void theLocaleThatTheLauncherReplacedStillCountsForTheScreenAlone() {
        TerminalEnvironment environment =
                new TerminalEnvironment(Map.of("LC_ALL", "C.UTF-8", "STOA_TERMINAL_LOCALE", "C"));

        assertThat(environment.adjust(Appearance.DEFAULT).asciiOnly()).isTrue();
        assertThat(environment.asksForAscii()).isFalse();
    }

    @Test
    void noColorTakesAllColourAway() {
        Player plain = new Player(Fakes.host(), Optional.of(showing("Ouch")), Map.of("NO_COLOR", "1"));

        assertThat(plain.cell(2, 6).getForegroundColor()).isEqualTo(TextColor.ANSI.DEFAULT);
        assertThat(Player.in(showing("Ouch")).cell(2, 6).getForegroundColor()).isEqualTo(new TextColor.Indexed(203));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\003y", "a"})
    void ctrlCAndAClosedTerminalCloseTheSessionAndInterrupt(String typed) {
        MatchSession duel = Fakes.duel();
        Iterator<Integer> keys = typed.chars().iterator();
        TerminalInput input = millis -> keys.hasNext() ? keys.next() : TerminalInput.CLOSED;
        FullScreenRun fullScreen = new FullScreenRun(
                Fakes.host(),
                new Display(new FrameTerminal(), new TerminalEnvironment(Map.of()), Appearance.DEFAULT),
                () -> {});

        ExitReason ending = fullScreen.run(
                Optional.of(duel),
                new InputQueue(new InputDecoder(input, 0, InputEvent::now), () -> {}, () -> {}),
                () -> {});

        assertThat(ending).isEqualTo(ExitReason.INTERRUPTED);
        verify(duel).apply("hit");
        verify(duel).close();
    }

    @Test
    void aSlowTurnShowsASignOfWork() {
        MatchSession duel = Fakes.duel();
        CompletableFuture<String> sign = new CompletableFuture<>();
        Fakes.on(duel, "hit", sign::join);
        FrameTerminal terminal = new FrameTerminal() {
            @Override
            public void putString(String text) {
                if (text.contains("Working")) {
                    sign.complete(text);
                }
            }
        };
        Iterator<Integer> keys = List.of((int) 'a', TerminalInput.CLOSED).iterator();
        InputQueue input =
                new InputQueue(new InputDecoder(millis -> keys.next(), 0, InputEvent::now), () -> {}, () -> {});

        new FullScreenRun(
                        Fakes.host(),
                        new Display(terminal, new TerminalEnvironment(Map.of()), Appearance.DEFAULT),
                        () -> {})
                .run(Optional.of(duel), input, () -> {});

        assertThat(sign).isCompletedWithValue("Working |");
    }

    @ParameterizedTest
    @CsvSource({"0;15, false, 160", "0;default;7, false, 160", "15;0, false, 203", "0;15, true, 203"})
    void aWhiteBackgroundGetsTheLightPaletteUnlessThePlayerChose(String colours, boolean chosen, int red) {
        PlayerHost host = Fakes.host();
        when(host.appearance())
                .thenReturn(
                        chosen
                                ? Appearance.DEFAULT.withPalette(Appearance.Palette.DARK)
                                : Appearance.DEFAULT.withMouse(false));

        Player player = new Player(host, Optional.of(showing("Ouch")), Map.of("COLORFGBG", colours));

        assertThat(player.cell(2, 6).getForegroundColor()).isEqualTo(new TextColor.Indexed(red));
    }

    @Test
    void aWindowsConsoleNeedsNeitherTermNorALocale() {
        TerminalEnvironment windows = new TerminalEnvironment(Map.of("OS", "Windows_NT"));

        assertThat(windows.movesCursor()).isTrue();
        assertThat(windows.showsUnicode()).isTrue();
        assertThat(new TerminalEnvironment(Map.of()).movesCursor()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"🗡, 1", "🛡, 1", "🏹, 2", "⚔, 1", "🇬🇷, 2"})
    void picturesAreAsWideAsTheSystemSays(String picture, int cells) {
        assertThat(TextWidth.width(picture)).isEqualTo(cells);
    }

    @Property(seed = "7", tries = 25)
    void noKeysAtAnySizeBreakTheFrame(@ForAll long seed) {
        Random random = new Random(seed);
        PlayerHost host = Fakes.host();
        MatchSession session =
                List.of(Fakes.duel(), Fakes.walk(), Fakes.tide(3)).get(random.nextInt(3));
        Odds odds = mock(Odds.class);
        when(host.start(any())).thenReturn(session);
        when(host.odds(any())).thenReturn(odds);
        Player player = new Player(host, Optional.of(session), Player.UTF_8);
        int width = 80 + random.nextInt(9);
        player.resize(width, 24 + random.nextInt(5));
        for (int i = 0; i < 25 && !player.hasLeft(); i++) {
            assertThat(player.screen().lines()).allMatch(row -> TextWidth.width(row) == width);
            if (random.nextInt(3) == 0) {
                player.type(String.valueOf("abciy?m1".charAt(random.nextInt(8))));
            } else {
                player.press(Key.Type.values()[1 + random.nextInt(Key.Type.END.ordinal())]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "linux, '', BASIC",
        "linux, truecolor, BASIC",
        "xterm-16color, '', BASIC",
        "xterm-color, '', BASIC",
        "screen.linux, '', BASIC",
        "xterm, '', BASIC",
        "xterm, truecolor, INDEXED_256",
        "vt100, '', NONE",
        "vt220, '', NONE",
        "xterm-mono, '', NONE",
        "xterm-256color, '', INDEXED_256",
        "alacritty, '', INDEXED_256"
    })
    void aTerminalGetsTheColoursThatItHas(String term, String colorterm, TerminalEnvironment.ColourDepth depth) {
        Player player =
                new Player(Fakes.host(), Optional.of(showing("Ouch")), Map.of("TERM", term, "COLORTERM", colorterm));

        assertThat(player.cell(2, 6).getForegroundColor())
                .isEqualTo(
                        switch (depth) {
                            case NONE -> TextColor.ANSI.DEFAULT;
                            case BASIC -> TextColor.ANSI.RED;
                            case INDEXED_256 -> new TextColor.Indexed(203);
                        });
    }

    @Test
    void windowsIgnoresTheLetterCaseOfAVariablesName() {
        assertThat(new TerminalEnvironment(Map.of("OS", "Windows_NT", "stoa_ascii", "1")).asksForAscii())
                .isTrue();
        assertThat(new TerminalEnvironment(Map.of("stoa_ascii", "1")).asksForAscii())
                .isFalse();
    }
}
