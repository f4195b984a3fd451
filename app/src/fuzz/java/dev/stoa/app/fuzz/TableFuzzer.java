package dev.stoa.app.fuzz;

import dev.stoa.api.mode.GameMode;
import dev.stoa.api.table.Column;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.pack.LoadedContent;
import dev.stoa.data.table.ImportReport;
import dev.stoa.data.table.TableImport;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** An input is a table, and its first byte picks the file's name. What is imported must pass the check. */
public final class TableFuzzer {
    private static final Bench BENCH = new Bench();
    private static final GameMode MODE = BENCH.installation.mode("rpg");
    private static final LoadedContent BASE = BENCH.installation.content(MODE);

    private TableFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        for (int i = 0; i < MODE.tables().size(); i++) {
            List<Column> columns = MODE.tables().get(i).columns().stream()
                    .filter(Column::positional)
                    .toList();
            List<String> names = columns.stream().map(Column::name).toList();
            List<String> cells = columns.stream()
                    .map(column -> column.kind() == Column.Kind.NUMBER ? "1" : "all")
                    .toList();
            for (String separator : List.of(" ", ";", ",", "\t")) {
                String header = String.join(separator.equals(" ") ? "/" : separator, names);
                String table = (char) i + header + "\r\n" + String.join(separator, cells) + "\n";
                BENCH.seed(i + "-" + (int) separator.charAt(0), table.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        String name = MODE.tables()
                .get(Math.floorMod(input[0], MODE.tables().size()))
                .fileNames()
                .get(0);
        PackDraft draft = new PackDraft(Path.of("fuzzed"), MODE, BASE);
        ImportReport report = TableImport.into(
                draft, BENCH.file(name + ".txt", Arrays.copyOfRange(input, 1, input.length)), false, Optional.empty());
        if (!report.entries().isEmpty()) {
            List<Problem> problems = BENCH.installation.contentLoader().problemsOnBase(MODE, draft);
            Bench.require(problems.isEmpty(), problems.toString());
        }
    }
}
