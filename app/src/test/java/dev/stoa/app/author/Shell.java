package dev.stoa.app.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.app.Main;
import dev.stoa.app.cli.Streams;
import dev.stoa.app.home.Home;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs command lines in this process, in a home of their own. */
record Shell(Path home) {
    record Result(int status, String out, String err) {}

    Result stoa(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Streams streams = new Streams(new StringReader(""), new PrintWriter(out), new PrintWriter(err, true), false);
        int status = Main.run(Stream.of(words).map(String::valueOf).toArray(String[]::new), streams, new Home(home));
        return new Result(status, out.toString(), err.toString());
    }

    /** Expects success and no warning, and returns stdout. */
    String ok(Object... words) {
        Result result = stoa(words);
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).as(result.out()).isZero();
        return result.out();
    }
}
