package dev.stoa.app.fuzz;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.RefusedException;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.match.MemoryGame;
import dev.stoa.app.platform.protocol.JsonProtocol;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * An input is what a script sends, after a byte whose lowest bit asks for brief answers. Each line must get one line of
 * safe JSON, which agrees with a game that is played beside it.
 *
 * <p>The mode is a small one. The host checks an id before any mode sees it, and the RPG's scenes would take all the time.
 */
public final class ProtocolFuzzer {
    /** Every line costs a whole answer. */
    private static final int MOST_LINES = 6;

    private static final int LONGEST_LINE = 4096;
    private static final Bench BENCH = new Bench();
    private static final ConfiguredMode NOTES = Bench.notes();

    private ProtocolFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        List<String> seeds = List.of(
                "0say:a:Ω", "1move:b1\n:undo", "0:hint", "1sign:no\nshout:a\nsay", "0lift\nlabel:x", "1resign\n:undo");
        for (int i = 0; i < seeds.size(); i++) {
            BENCH.seed("lines-" + i, seeds.get(i).getBytes(StandardCharsets.UTF_8));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        boolean brief = (input[0] & 1) == 1;
        String sent = new String(input, 1, input.length - 1, StandardCharsets.UTF_8);
        String[] lines = sent.split("\n", -1);
        if (lines.length > MOST_LINES) {
            return;
        }
        StringWriter out = new StringWriter();
        new JsonProtocol(new MemoryGame(NOTES).session(), brief, new PrintWriter(out), warning -> {})
                .serve(new StringReader(sent + "\n"));

        Bench.requirePrintable(out.toString());
        List<String> answers = out.toString().lines().toList();
        Bench.require(answers.size() == lines.length + 1, "not one answer for each line");
        Referee referee = new Referee();
        for (int i = 0; i < lines.length; i++) {
            JsonObject answer = JsonParser.parseString(answers.get(i + 1)).getAsJsonObject();
            Bench.require(answer.has("view") != brief, "a view where none belongs, or the reverse");
            referee.check(lines[i], answer);
        }
    }

    /** Plays the lines without the protocol. */
    private static final class Referee {
        private final List<String> moves = new ArrayList<>();
        private RunningGame game = RunningGame.start(NOTES, 1);

        void check(String line, JsonObject answer) {
            boolean taken = line.length() <= LONGEST_LINE
                    && take(line.replace("\ufeff", "").strip(), answer);
            Bench.require(answer.has("error") != taken, "a good line is refused, or a bad one taken");
            Bench.require(answer.get("turn").getAsLong() == game.turn(), "the turn is wrong");
            Bench.require(
                    answer.get("fingerprint")
                            .getAsString()
                            .equals(game.position().fingerprint()),
                    "the fingerprint is wrong");
        }

        private boolean take(String word, JsonObject answer) {
            if (word.equals(":hint")) {
                return game.outcome().isEmpty()
                        && Action.require(game.actions(), answer.get("hint").getAsString())
                                .enabled();
            }
            if (word.equals(":undo") && !moves.isEmpty()) {
                moves.remove(moves.size() - 1);
                game = RunningGame.start(NOTES, 1);
                moves.forEach(game::apply);
                return true;
            }
            try {
                String said = game.apply(word).get(0).text();
                Bench.require(answer.getAsJsonArray("messages").contains(new JsonPrimitive(said)), "a text is changed");
                return moves.add(word);
            } catch (RefusedException refused) {
                return false;
            }
        }
    }
}
