package dev.stoa.data.pack;

import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Optional;

/** What {@code pack.json} says. */
public record Manifest(
        @Range(min = 1, max = FORMAT) int format,
        String id,
        @Size(min = 1, max = 100) String name,
        String mode,
        @Size(max = 1000) List<String> after,
        Optional<String> description,
        Optional<String> author,
        Optional<String> version) {
    public static final String FILE = "pack.json";
    public static final int FORMAT = 1;

    public static Manifest of(String id, String name, String mode) {
        return new Manifest(FORMAT, id, name, mode, List.of(), Optional.empty(), Optional.empty(), Optional.empty());
    }
}
