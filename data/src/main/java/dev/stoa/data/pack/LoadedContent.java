package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import java.util.List;

/** A mode's playable content, with the packs that it came from in load order. */
public record LoadedContent(Content content, List<ResolvedEntry> entries, List<PackInfo> packs) {}
