package dev.stoa.app.fuzz;

import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.app.platform.LocalHost;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.match.MatchFactory;
import dev.stoa.app.platform.match.Matches;
import dev.stoa.app.platform.match.MemoryGame;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.plain.PlainFrontEnd;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An input is what a player types in plain mode, in a game with a board and actions that take text. */
public final class PlainFuzzer {
    private static final int MOST_LINES = 12;
    private static final String LAST_TEXT = "last words";

    /** An empty line leaves a prompt or a question, and 0 leaves a list. */
    private static final String ENDING = "\n\n0\nsay:" + LAST_TEXT + "\n";

    private static final Bench BENCH = new Bench();
    private static final ConfiguredMode NOTES = Bench.notes();
    private static final PlayerHost HOST =
            new LocalHost(new MatchFactory(BENCH.installation, BENCH.player, new Matches(), false), false);

    private PlainFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        List<String> seeds = List.of(
                "a1 b1\nb1\na1\nundo",
                "b1\n2\nΩ\nhint",
                "l\nsome text\nno\n1\nquit",
                "say:a:b\nsign:me\ny\nshout:a",
                "?\n? 1\ndetails\nlog\nlook\nup\nend",
                "resign\ny");
        for (int i = 0; i < seeds.size(); i++) {
            BENCH.seed("lines-" + i, seeds.get(i).getBytes(StandardCharsets.UTF_8));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        String typed = new String(input, StandardCharsets.UTF_8);
        if (typed.lines().count() > MOST_LINES) {
            return;
        }
        MemoryGame game = new MemoryGame(NOTES);
        SeatSession session = game.session();
        StringWriter out = new StringWriter();
        new PlainFrontEnd(
                        HOST, new StringReader(typed + ENDING), new PrintWriter(out), new TerminalEnvironment(Map.of()))
                .play(session);

        Bench.requirePrintable(out.toString());
        List<String> lines = (typed + ENDING)
                .replace("\ufeff", "")
                .lines()
                .map(String::strip)
                .toList();
        RunningGame again = RunningGame.start(NOTES, 1);
        String note = "";
        for (String move : game.moves()) {
            String text = again.apply(move).get(0).text().substring(NotesMode.NOTED.length());
            Bench.require(lines.stream().anyMatch(line -> line.endsWith(text)), "a text was taken that nobody typed");
            note = text;
        }
        Bench.require(
                again.position().equals(session.runningGame().position()),
                "something other than a move changed the game");
        Bench.require(
                note.equals(LAST_TEXT)
                        || session.outcome().isPresent()
                        || lines.stream()
                                .anyMatch(line -> List.of("q", "quit").contains(line.toLowerCase(Locale.ROOT))),
                "a good text is lost");
    }
}
