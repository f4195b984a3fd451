package dev.stoa.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.stoa.app.cli.StandardStreams;
import dev.stoa.app.platform.home.StoaHome;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs command lines in this process, in a home of their own. */
public record Cli(Path home) {
    public record Result(int status, String out, String err) {
        /** Each line of stdout as a JSON object. */
        public List<JsonObject> objects() {
            return out.lines()
                    .map(line -> JsonParser.parseString(line).getAsJsonObject())
                    .toList();
        }

        public JsonObject lastObject() {
            return objects().get(objects().size() - 1);
        }
    }

    public Result stoa(Object... words) {
        return typing("", words);
    }

    /** Runs a line whose words are split at spaces, followed by words that may hold some. */
    public Result line(String input, String line, Object... more) {
        return typing(
                input,
                Stream.concat(Stream.of(line.split(" ")), Stream.of(more)).toArray());
    }

    /** Expects success and no warning, and returns stdout. */
    public String ok(Object... words) {
        Result result = stoa(words);
        // A busy machine makes a check tell of its progress.
        assertThat(result.err().lines()).allMatch(line -> line.startsWith("stoa: Still checking"));
        assertThat(result.status()).as(result.out()).isZero();
        return result.out();
    }

    public Result typing(String input, Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        StandardStreams streams =
                new StandardStreams(new StringReader(input), new PrintWriter(out), new PrintWriter(err, true), false);
        int status =
                Main.run(Stream.of(words).map(String::valueOf).toArray(String[]::new), streams, new StoaHome(home));
        return new Result(status, out.toString(), err.toString());
    }
}
