package dev.stoa.app.play;

import dev.stoa.app.cli.Context;
import picocli.CommandLine.Option;

/** The flags that choose a {@link Face}. */
final class FaceFlags {
    @Option(names = "--plain", order = 10, description = "Play line by line, for screen readers and pipes.")
    private boolean plain;

    @Option(names = "--json", order = 11, description = "Read action ids, and answer each with a line of JSON.")
    private boolean json;

    Face face(Context context) {
        return Face.choose(plain, json, context);
    }
}
