package dev.stoa.data.pack;

import static dev.stoa.data.pack.Packs.content;
import static dev.stoa.data.pack.Packs.problems;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackFilesTest {
    private static final String QUINCE =
            "[{\"type\": \"fruit\", \"id\": \"quince\",\n\"name\": \"Coing doré\", \"cost\": 3}]";

    @TempDir
    Path temp;

    private Path folder(String file, byte[] content) throws IOException {
        Path folder = Files.createDirectories(temp.resolve("my pack"));
        Files.writeString(folder.resolve("pack.json"), Packs.manifest("p"));
        Files.write(folder.resolve(file), content);
        return folder;
    }

    private Path zip(Charset names, String... pathsAndTexts) throws IOException {
        Path zip = temp.resolve("p.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), names)) {
            for (int i = 0; i < pathsAndTexts.length; i += 2) {
                out.putNextEntry(new ZipEntry(pathsAndTexts[i]));
                out.write(pathsAndTexts[i + 1].getBytes(UTF_8));
            }
        }
        return zip;
    }

    private static void assertHasTheQuince(Path pack) {
        assertThat(content(Pack.at(pack))
                        .content()
                        .get(Orchard.Fruit.class, "quince")
                        .name())
                .isEqualTo("Coing doré");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,true",
        "UTF-16LE,true",
        "UTF-16BE,true",
        "UTF-16LE,false",
        "UTF-16BE,false",
        "UTF-32LE,true",
        "windows-1252,false"
    })
    void anyUsualEncodingReadsTheSame(String charset, boolean mark) throws IOException {
        assertHasTheQuince(
                folder("FRUIT.JSON", ((mark ? "\ufeff" : "") + QUINCE.replace("\n", "\r\n")).getBytes(charset)));
    }

    @Test
    void hiddenFilesSchemasAndNotesAreIgnored() throws IOException {
        Path folder = folder(
                "a.json",
                QUINCE.replace("[{", "[{\"$schema\": \"x\"}, {\"$schema\": \"x\", ")
                        .getBytes(UTF_8));
        Files.createDirectory(folder.resolve(".git"));
        for (String name : List.of(".git/a.json", "._a.json", "orchard.schema.json", "notes.txt")) {
            Files.writeString(folder.resolve(name), "rubbish");
        }

        assertHasTheQuince(folder);
    }

    @Test
    void aZipFromMacOsHasATopFolderAndExtraFiles() throws IOException {
        assertHasTheQuince(zip(
                UTF_8,
                "p/",
                "",
                "p/pack.json",
                Packs.manifest("p"),
                "p/sub/a.json",
                QUINCE,
                "__MACOSX/p/._a.json",
                "\0\5",
                ".DS_Store",
                ""));
    }

    @Test
    void aZipFromWindowsHasBackslashesAndOldNames() throws IOException {
        assertHasTheQuince(
                zip(Charset.forName("IBM437"), "été\\Pack.json", Packs.manifest("p"), "été\\a.json", QUINCE));
    }

    @Test
    void aLinkMayNotLeadOutOfThePack() throws IOException {
        Path folder = folder("a.json", "[]".getBytes(UTF_8));
        Files.createSymbolicLink(folder.resolve("b.json"), Files.writeString(temp.resolve("outside.json"), QUINCE));

        assertThat(problems(Pack.at(folder)))
                .singleElement()
                .asString()
                .endsWith("b.json: This cannot be read: it is a link that leads out of the pack.");
    }

    @Test
    void aNameInAZipMayNotLeadOutOfThePack() throws IOException {
        Pack pack = Pack.at(zip(UTF_8, "pack.json", Packs.manifest("p"), "../a.json", QUINCE));

        assertThat(pack.problems()).singleElement().asString().contains("'../a.json' leads out of the pack");
    }

    @Test
    void aSmallZipThatUnpacksToTooMuchIsRefused() throws IOException {
        Path zip = zip(UTF_8, "pack.json", Packs.manifest("p"), "a.json", " ".repeat(PackLimits.FILE_BYTES + 1));

        assertThat(problems(Pack.at(zip)))
                .singleElement()
                .asString()
                .endsWith("a.json: The file is larger than the limit of 32 MB; split it.");
    }

    @Test
    void whatIsNoPackSaysSo() throws IOException {
        assertThat(Pack.at(temp).lacksManifest()).isTrue();
        assertThat(Pack.at(temp.resolve("gone")).problems())
                .singleElement()
                .asString()
                .contains("no such file or folder");
        assertThat(Pack.at(Files.writeString(temp.resolve("p.zip"), "text")).problems())
                .singleElement()
                .asString()
                .contains("is no zip or jar");
    }
}
