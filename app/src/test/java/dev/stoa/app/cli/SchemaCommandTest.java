package dev.stoa.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.stoa.app.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the schemas to an independent validator. */
class SchemaCommandTest {
    private final SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    @TempDir
    Path temp;

    private Schema schemaOf(String mode) {
        return registry.getSchema(new Cli(temp).ok("schema", mode), InputFormat.JSON);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpg", "zombie"})
    void theBasePackAndANewPackAreValid(String mode) throws IOException {
        new Cli(temp).ok("new", "pack", temp.resolve("new"), "--mode", mode);
        Schema schema = schemaOf(mode);
        for (Path pack : List.of(Path.of("../data/src/main/resources/packs", mode), temp.resolve("new"))) {
            try (Stream<Path> files = Files.list(pack)) {
                assertThat(files.filter(file -> file.getFileName().toString().matches("(?!pack\\.)[\\w-]+\\.json")))
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(schema.validate(Files.readString(file), InputFormat.JSON))
                                .isEmpty());
            }
        }
    }

    @Test
    void theSchemaIsItselfValid() {
        // The validator carries this meta-schema in its jar.
        Schema draft7 = registry.getSchema(SchemaLocation.of("classpath:draft-07/schema"));

        assertThat(draft7.validate(new Cli(temp).ok("schema", "rpg"), InputFormat.JSON))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | "type": "weapon", "name": "Club", "cost": 5, "minLevel": 1, "damage": 2, "hands": 1
            true  | "type": "weapon", "extends": "boar-spear", "cost": 5
            true  | "type": "weapon", "patch": true, "description": null
            true  | "type": "weapon", "remove": true
            false | "type": "weapon", "patch": false, "cost": 5
            false | "type": "wepon", "remove": true
            false | "type": "weapon", "patch": true, "cots": 5
            false | "type": "weapon", "patch": true, "cost": "5"
            false | "type": "weapon", "patch": true, "hands": 3
            false | "type": "perk", "patch": true, "when": "dawn"
            false | "type": "move", "patch": true, "effects": [{"type": "dance"}]
            """)
    void itTellsRightEntriesFromWrong(boolean valid, String fields) {
        assertThat(schemaOf("rpg")
                        .validate("[{\"id\": \"a\", " + fields + "}]", InputFormat.JSON)
                        .isEmpty())
                .isEqualTo(valid);
    }
}
