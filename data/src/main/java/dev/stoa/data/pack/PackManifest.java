package dev.stoa.data.pack;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Size;
import java.util.List;
import java.util.Optional;

/**
 * What {@code pack.json} says.
 *
 * @param optional whether a base pack's entries give way to added packs, which may be older than they are
 */
public record PackManifest(
        @Range(min = 1, max = FORMAT) int format,
        String id,
        @Size(min = 1, max = 100) String name,
        String mode,
        @Size(max = 1000) List<String> after,
        Optional<String> description,
        Optional<String> author,
        Optional<String> version,
        @OmitEmpty @Default("false") boolean optional) {
    public static final String FILE = "pack.json";
    public static final int FORMAT = 1;

    public static PackManifest of(String id, String name, String mode) {
        return new PackManifest(
                FORMAT, id, name, mode, List.of(), Optional.empty(), Optional.empty(), Optional.empty(), false);
    }
}
