package dev.stoa.app.fuzz;

import com.google.gson.JsonParser;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.protocol.JsonProtocol;
import dev.stoa.app.platform.session.LiveSession;
import dev.stoa.app.platform.session.MemorySessions;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** An input is what a script sends, and its first byte picks the mode. Each line must get one line of safe JSON. */
public final class ProtocolFuzzer {
    /** Every line costs a whole answer, and thousands of empty ones would eat the time. */
    private static final int MOST_LINES = 40;

    private static final Pattern STEERING = Pattern.compile("[\\p{Cc}\\x{202a}-\\x{202e}\\x{2066}-\\x{2069}]");
    private static final Bench BENCH = new Bench();
    private static final List<ConfiguredMode> SETUPS =
            Bench.MODES.stream().map(BENCH::setup).toList();

    private ProtocolFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        for (int i = 0; i < SETUPS.size(); i++) {
            BENCH.seed(Bench.MODES.get(i), ((char) i + Bench.opening(SETUPS.get(i))).getBytes(StandardCharsets.UTF_8));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        String sent = new String(input, 1, input.length - 1, StandardCharsets.UTF_8) + "\n";
        if (sent.lines().count() > MOST_LINES) {
            return;
        }
        StringWriter out = new StringWriter();
        LiveSession session = MemorySessions.open(SETUPS.get(Math.floorMod(input[0], SETUPS.size())), Map.of());
        new JsonProtocol(session, false, new PrintWriter(out), warning -> {}).serve(new StringReader(sent));

        List<String> answers = out.toString().lines().toList();
        Bench.require(
                answers.size() == sent.chars().filter(unit -> unit == '\n').count() + 1,
                "not one answer for each line");
        for (String answer : answers) {
            Bench.require(JsonParser.parseString(answer).isJsonObject(), "an answer is no object");
            Bench.require(!STEERING.matcher(answer).find(), "an answer could steer a terminal");
        }
    }
}
