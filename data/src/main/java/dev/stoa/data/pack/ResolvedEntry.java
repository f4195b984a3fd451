package dev.stoa.data.pack;

import dev.stoa.api.content.Entry;

/** An entry with all that it extends and every patch applied; its pack is the id of the one that defined it. */
public record ResolvedEntry(String type, String id, String pack, Entry entry) {}
