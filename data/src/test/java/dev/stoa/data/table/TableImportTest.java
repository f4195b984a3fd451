package dev.stoa.data.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.api.mode.GameMode;
import dev.stoa.api.table.Column;
import dev.stoa.api.table.Row;
import dev.stoa.api.table.TableFormat;
import dev.stoa.data.draft.PackDraft;
import dev.stoa.data.pack.Orchard;
import dev.stoa.data.pack.Orchard.Fruit;
import dev.stoa.data.pack.Pack;
import dev.stoa.data.pack.Packs;
import dev.stoa.data.pack.ResolvedEntry;
import dev.stoa.data.text.Problem;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableImportTest {
    private static final List<String> PEARS = List.of("Red Pear 1200 spring", "Médlar 4 spring");

    private final GameMode mode = new Orchard() {
        @Override
        public List<TableFormat> tables() {
            List<Column> columns = List.of(
                    Column.of(Column.Kind.TEXT, "name"),
                    Column.of(Column.Kind.NUMBER, "cost", "market price"),
                    Column.of(Column.Kind.NUMBER, "crop").onlyUnderHeader("3"),
                    Column.of(Column.Kind.WORDS, "season").orElse("spring"));
            return List.of(TableFormat.of(List.of("fruit", "wild berry"), columns, TableImportTest::fruit));
        }
    };

    @TempDir
    Path folder;

    private PackDraft draft;
    private Optional<Charset> encoding = Optional.empty();

    private static Fruit fruit(Row row) {
        Orchard.Season season =
                switch (row.text("season")) {
                    case "spring" -> Orchard.Season.SPRING;
                    case "late summer" -> Orchard.Season.LATE_SUMMER;
                    default -> throw new IllegalArgumentException("There is no such season.");
                };
        return new Fruit(
                row.id(),
                row.text("name"),
                row.number("cost"),
                season,
                Optional.of(new Orchard.Span(0, row.number("crop"))),
                Optional.empty());
    }

    private ImportReport run(boolean replaceBase) throws IOException {
        draft = new PackDraft(Path.of("My Farm"), mode, Packs.content());
        return TableImport.into(draft, folder, replaceBase, encoding);
    }

    private ImportReport read(String table) throws IOException {
        Files.writeString(folder.resolve("Fruits.txt"), table);
        return run(false);
    }

    private static List<String> fruits(ImportReport report) {
        return report.entries().stream()
                .map(entry -> (Fruit) entry.entry())
                .map(fruit -> fruit.name() + " " + fruit.cost() + " "
                        + fruit.season().name().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<String> lines(List<Problem> problems) {
        return problems.stream()
                .map(problem -> problem.place().line() + ": " + problem.message())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Red_Pear \t 1200  spring\nMédlar 4\tspring",
                "Red Pear    1200   spring\n\nMédlar      4      spring\n",
                "\"Red Pear\" 1200 spring\n# a note\nMédlar 4 spring",
                "Name/season/market price\rRed_Pear spring 1200\rMédlar spring 4\r",
                "Name Market Price Season\n-----\nRed_Pear 1200 spring\nMédlar 4 spring",
                "# name cost season\nRed_Pear 1200 spring\nMédlar 4 spring",
                "\ufeffPrices for 2031;;\r\n;;\r\nCOST;Name;\r\n1.200;Red Pear ;\r\n4,00;\"Médlar\";\r\n;;\r\n",
                "sep=,\nFruit,Cost (coins),Season,Notes\nRed Pear,\"$1,200\",,\"two\nlines\"\nMédlar,4.0,spring,",
                ",,,\n,Red Pear,1200,spring\n,Médlar,4,spring",
                "Red Pear\t1 200\tspring\nMe\u0301dlar\t4\tspring",
                "| name | cost |\n|---|---|\n| Red Pear | 1200 |\n| Médlar | 4 |",
                "name,cost\nRed Pear,1200\ncost,name\n4,Médlar"
            })
    void everyUsualFormGivesTheSameEntries(String table) throws IOException {
        ImportReport report = read(table);

        assertThat(report.problems()).isEmpty();
        assertThat(fruits(report)).isEqualTo(PEARS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "windows-1252"})
    void olderEncodingsAreOrdinary(String charset) throws IOException {
        Files.writeString(
                folder.resolve("fruit.CSV"), "Red Pear\t1200\tspring\r\nMédlar\t4\tspring", Charset.forName(charset));

        assertThat(fruits(run(false))).isEqualTo(PEARS);
    }

    @Test
    void aRowThatDoesNotFitIsReportedAndNeverGuessedAt() throws IOException {
        ImportReport report = read("""
                Sloe 3 late summer
                Haw 3
                Crab Apple 3 spring
                Hip 2.5 spring
                Rowan 1.200 spring
                Elder 0 spring
                Holly 3 winter
                Total 12 spring
                """);

        assertThat(fruits(report)).containsExactly("Sloe 3 late_summer");
        assertThat(lines(report.problems()))
                .containsExactly(
                        "2: The row has 2 cells, but the table has 3 columns: name, cost, season.",
                        "3: The cost 'Apple' is not a whole number.",
                        "4: The cost '2.5' is not a whole number.",
                        "5: The cost '1.200' could be 1200 or a thousandth of that; write it without the mark.",
                        "6: 'cost' must be a whole number from 1 to 5000, not 0.",
                        "7: There is no such season.",
                        "8: The row looks like a total; delete it, or rename it if it is an entry.");
    }

    @Test
    void aStrayQuoteSpoilsOnlyItsOwnRow() throws IOException {
        ImportReport report = read("name,cost\n\"Haw,3\nSloe,3\n");

        assertThat(fruits(report)).containsExactly("Sloe 3 spring");
        assertThat(lines(report.problems())).singleElement().asString().startsWith("2: The row has 1 cell,");
    }

    @Test
    void anUnknownHeaderIsNotTakenForTheUsualOrder() throws IOException {
        ImportReport report = read("Name;Menge;Zeit\nSloe;3;spring");

        assertThat(report.entries()).isEmpty();
        assertThat(lines(report.problems()))
                .containsExactly(
                        "1: The header has no column 'cost'; it has 'Menge', 'Zeit', which you may rename. No row under it was read.");
    }

    @Test
    void defaultsAndUnusedColumnsAreNoted() throws IOException {
        assertThat(read("name,cost,crops\nSloe,3,9").tables().get(0).notes())
                .containsExactly(
                        "the column 'crops' is not used; did you mean 'crop'?",
                        "defaults for what the table lacks: crop 3, season spring");
    }

    @Test
    void aRepeatedRowIsDroppedAndARepeatedNameGetsItsOwnId() throws IOException {
        ImportReport report = read("Sloe 3 spring\nSloe 3 spring\nSloe 4 spring\nΣύκο 5 spring");

        assertThat(report.entries())
                .extracting(ResolvedEntry::id)
                .containsExactly("my-farm-sloe", "my-farm-sloe-2", "my-farm-συκο");
        assertThat(lines(report.passedOver())).singleElement().asString().startsWith("2: The row repeats");
    }

    @Test
    void filesAreKnownByTheirNames() throws IOException {
        for (String name : List.of(
                "WILD_BERRIES.tsv",
                "Farm - Fruit.csv",
                "fruit.txt.txt",
                "ReadMe.txt",
                "fruits.xlsx",
                "fruit.txt.bak",
                "friut.txt")) {
            Files.writeString(folder.resolve(name), name.replace(' ', '_') + " 3 spring");
        }
        ImportReport report = run(false);

        assertThat(report.tables()).hasSize(3);
        assertThat(report.passedOver())
                .extracting(Problem::message)
                .containsExactly(
                        "Its name is not that of a table.",
                        "Its name is not that of a table; did you mean 'fruit'?",
                        "Its name is not that of a table.",
                        "It is a workbook; save each sheet as CSV.");
    }

    @Test
    void replacingTheBaseDropsWhatNeedsItAndTheRestPlays() throws IOException {
        Files.writeString(folder.resolve("fruit.txt"), "Sloe 3 spring");

        assertThat(run(true).removed())
                .extracting(removal -> removal.entry().id()
                        + removal.reason().map(why -> ": " + why).orElse(""))
                .containsExactly("fig", "plum", "wicker: It needs 'fig', which is not in the game.");
        assertThat(Packs.content(Pack.of(draft)).entries())
                .extracting(ResolvedEntry::id)
                .containsExactly("my-farm-sloe");
        assertThat(draft.texts().get("fruit.json")).isEqualTo("""
                [
                  {"type": "fruit", "id": "my-farm-sloe", "name": "Sloe", "cost": 3, "season": "spring", "crop": {"min": 0, "max": 3}}
                ]
                """);
    }

    @Test
    void aVastLineIsRefused() throws IOException {
        assertThat(lines(read("a ".repeat(100_000)).problems()))
                .containsExactly("0: This cannot be read: it has a line longer than the limit of 4,000 characters.");
    }

    @Test
    void aGuessedEncodingIsNamedAndAGivenOneIsUsed() throws IOException {
        Files.writeString(folder.resolve("Fruits.csv"), "Name;Cost\nΣύκο;4\n", Charset.forName("windows-1253"));
        Files.writeString(folder.resolve("Wild berries.csv"), "Name;Cost\nΜούρο;4\n");
        assertThat(run(false).tables().get(0).notes())
                .anyMatch(note -> note.contains("read as windows-1252") && note.contains("--encoding"));

        encoding = Optional.of(Charset.forName("windows-1253"));
        assertThat(run(false).entries())
                .map(entry -> ((Fruit) entry.entry()).name())
                .containsExactly("Σύκο", "Μούρο");

        encoding = Optional.of(StandardCharsets.UTF_8);
        assertThat(run(false).problems()).singleElement().asString().endsWith("it is not in the encoding UTF-8.");
    }

    @Test
    void tablesInSubfoldersMakeOnePack() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("trees/old")).resolve("Fruits.txt"), "Pear 4 spring");
        Files.writeString(
                Files.createDirectories(folder.resolve("hedges")).resolve("Wild berries.txt"), "Sloe 2 spring");
        Files.writeString(Files.createDirectories(folder.resolve(".trash")).resolve("Fruits.txt"), "Rot 1 spring");
        Files.createSymbolicLink(folder.resolve("hedges/loop"), folder);
        assertThat(run(false).entries()).map(ResolvedEntry::id).containsExactly("my-farm-sloe", "my-farm-pear");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pear    1\nPlum\t   2", "Pear,1\nPlum,2", "Pear 1\nPlum/Sloe 2"})
    void cellsAreCountedAsTheyWereMeant(String table) throws IOException {
        assertThat(read(table).problems()).hasSize(2).allMatch(problem -> problem.message()
                .startsWith("The row has 2 cells"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.5"})
    void aColumnThatMayMeanSomethingElseGetsANote(String cost) throws IOException {
        assertThat(read("Pear " + cost + " spring\nPlum 1 spring")
                        .tables()
                        .get(0)
                        .notes())
                .anyMatch(note -> note.startsWith(
                        "the column cost holds '" + cost + "', which does not fit, so the whole column may mean"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name\t\t  market price/crop/season\nPear 4 3 spring\n",
                "Name, cost/crop/season\nPear,4,3,spring\n"
            })
    void aHeaderWithTwoSeparatorsIsNamedForThat(String table) throws IOException {
        assertThat(lines(read(table).problems()))
                .singleElement()
                .asString()
                .startsWith("1: The header mixes separators");
    }

    @Test
    void aFolderThatHoldsACopyOfItselfGetsOneLine() throws IOException {
        for (String place : List.of("", "A copy/")) {
            Files.createDirectories(folder.resolve(place + "more"));
            Files.writeString(folder.resolve(place + "Fruits.txt"), "Pear 4 spring\nFig 5 spring\n");
            Files.writeString(folder.resolve(place + "more/Wild berries.txt"), "Sloe 1 spring\nHaw 2 spring\n");
        }

        ImportReport report = run(false);

        assertThat(fruits(report)).hasSize(4);
        assertThat(report.passedOver())
                .map(Problem::toString)
                .containsExactly(folder.resolve("A copy") + ": It holds only copies of other files.");
    }

    @Test
    void aTableThatRepeatsManyRowsGetsOneLine() throws IOException {
        Files.writeString(folder.resolve("Fruit.txt"), "Pear 4 spring\r\nFig 5 spring\r\n");

        ImportReport report = read("Pear 4 spring\nFig 5 spring\nPlum 6 spring\n");

        assertThat(fruits(report)).hasSize(3);
        assertThat(lines(report.passedOver()))
                .singleElement()
                .asString()
                .endsWith("Fruit.txt:1; this file has 2 repeated rows in all.");
    }
}
