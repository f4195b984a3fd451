package dev.stoa.app.fuzz;

import dev.stoa.api.host.Printable;
import dev.stoa.app.match.Match;
import dev.stoa.app.match.Setup;
import dev.stoa.app.protocol.JsonProtocol;
import dev.stoa.app.session.LiveSession;
import dev.stoa.app.session.Sessions;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.store.StoreException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** An input is what a script sends, and its first byte picks the mode. Each line must get one line of safe JSON. */
public final class ProtocolFuzzer {
    private static final Bench BENCH = new Bench();
    private static final List<Setup> SETUPS =
            Bench.MODES.stream().map(BENCH::setup).toList();

    private ProtocolFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        for (int i = 0; i < SETUPS.size(); i++) {
            BENCH.seed(Bench.MODES.get(i), ((char) i + Bench.opening(SETUPS.get(i))).getBytes(StandardCharsets.UTF_8));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException, StoreException {
        if (input.length == 0) {
            return;
        }
        Match match = Match.start(SETUPS.get(Math.floorMod(input[0], SETUPS.size())), 1);
        String sent = new String(input, 1, input.length - 1, StandardCharsets.UTF_8) + "\n";
        StringWriter out = new StringWriter();
        LiveSession session = new Sessions(BENCH.installation, false).open(match, Optional.empty(), Optional.empty());
        new JsonProtocol(session, new PrintWriter(out), warning -> {}).serve(new StringReader(sent));

        List<String> answers = out.toString().lines().toList();
        Bench.require(
                answers.size() == sent.chars().filter(unit -> unit == '\n').count() + 1,
                "not one answer for each line");
        for (String answer : answers) {
            ValueJson.read(new StringReader(answer));
            Bench.require(Printable.line(answer).equals(answer), "an answer could steer a terminal");
        }
    }
}
