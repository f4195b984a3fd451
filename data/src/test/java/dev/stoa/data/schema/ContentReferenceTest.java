package dev.stoa.data.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stoa.data.pack.Orchard;
import org.junit.jupiter.api.Test;

class ContentReferenceTest {
    @Test
    void everyRecordGetsATableOfItsFields() {
        assertThat(ContentReference.of(new Orchard()).lines())
                .containsSubsequence(
                        "## `fruit`",
                        "Something to pick.",
                        "| `name` | text (characters: from 1 up to 30) | required | What the stall calls it. |",
                        "| `season` | `spring`, `late-summer` | `\"spring\"` |  |",
                        "| `care` | object whose `type` is `water`, `prune` | none |  |",
                        "## `basket`",
                        "| `fruits` | list (items: from 1), each: `fruit` id | required |  |",
                        "## Span",
                        "## An object with `\"type\": \"water\"`",
                        "| `cans` | whole number from 1 up to 9 | required |  |");
    }
}
