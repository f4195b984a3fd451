package dev.stoa.app.fuzz;

import dev.stoa.api.mode.GameMode;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.data.base.BasePacks;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.json.ValueJson;
import dev.stoa.data.pack.LoadResult;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.PackLoader;
import dev.stoa.data.pack.ResolvedEntry;
import dev.stoa.data.text.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** An input is a zip, or a pack.json and a file of entries with a form feed between them. What loads must play. */
public final class PackFuzzer {
    private static final Bench BENCH = new Bench();
    private static final List<Pack> BASE =
            new BasePacks().packs().stream().map(Pack::of).toList();

    private PackFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        for (String mode : Bench.MODES) {
            String manifest =
                    "{\"format\": 1, \"id\": \"a\", \"name\": \"A\", \"mode\": \"" + mode + "\", \"after\": []}";
            for (ResolvedEntry entry :
                    BENCH.installation.content(BENCH.installation.mode(mode)).entries()) {
                String fields = ValueJson.line(new Value.Fields(PackDraft.written(entry.type(), entry.entry())))
                        .substring(1);
                String heir = "{\"type\":\"%s\",\"id\":\"b\",\"extends\":\"%s\"}".formatted(entry.type(), entry.id());
                String entries = "[// A note.\n{\"patch\":true," + fields + ", " + heir + ",]";
                BENCH.seed(mode + "-" + entry.type(), (manifest + "\f" + entries).getBytes(StandardCharsets.UTF_8));
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                zip.putNextEntry(new ZipEntry("top/pack.json"));
                zip.write(manifest.getBytes(StandardCharsets.UTF_8));
            }
            BENCH.seed(mode + "-zip", bytes.toByteArray());
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Pack pack = Pack.at(write(input));
        Optional<GameMode> mode = pack.manifest().flatMap(manifest -> BENCH.installation.findMode(manifest.mode()));
        List<Problem> problems = pack.problems();
        if (mode.isPresent()) {
            List<Pack> base = BASE.stream()
                    .filter(own -> own.manifest()
                            .orElseThrow()
                            .mode()
                            .equals(mode.get().info().id()))
                    .toList();
            LoadResult result = PackLoader.load(mode.get(), base, List.of(pack));
            Bench.require(result.content().isPresent(), "an added pack took the base down");
            problems = result.skipped().getOrDefault(pack, List.of());
            if (problems.isEmpty()) {
                Bench.playOn(RunningGame.start(
                        ConfiguredMode.of(mode.get(), result.content().get().content(), Map.of()), 1));
            }
        }
        problems.forEach(problem -> Bench.requireExplained(problem.message()));
    }

    private static Path write(byte[] input) throws IOException {
        String bytes = new String(input, StandardCharsets.ISO_8859_1);
        if (bytes.startsWith("PK")) {
            return BENCH.file("pack.zip", input);
        }
        int cut = bytes.indexOf('\f') + 1;
        BENCH.file("pack/pack.json", Arrays.copyOf(input, cut));
        return BENCH.file("pack/entries.json", Arrays.copyOfRange(input, cut, input.length))
                .getParent();
    }
}
