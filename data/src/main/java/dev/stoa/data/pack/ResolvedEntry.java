package dev.stoa.data.pack;

import dev.stoa.api.content.Entry;
import java.util.List;

/**
 * An entry with all that it extends and every patch applied.
 *
 * @param pack the id of the pack that defined it
 * @param patchedBy the ids of the packs that patched it, in order
 */
public record ResolvedEntry(String type, String id, String pack, List<String> patchedBy, Entry entry) {}
