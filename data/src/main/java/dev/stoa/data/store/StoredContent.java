package dev.stoa.data.store;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.pack.ReferenceChecker;
import dev.stoa.data.text.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Reads back the content that a save or a recording carries. */
public final class StoredContent {
    private StoredContent() {}

    /**
     * A mode may since have turned a fixed word, such as an enum's, into a type of content. What the entries name of a type that
     * the file lacks altogether then comes from the {@code base} packs.
     *
     * @throws IllegalArgumentException if it does not fit the types that the mode has now, or names an entry that it lacks
     */
    public static Content read(GameOrigin origin, GameMode mode, Supplier<Content> base) {
        Map<String, ContentType> newer = new LinkedHashMap<>();
        mode.contentTypes().forEach(type -> newer.put(type.name(), type));
        List<Entry> entries = new ArrayList<>();
        origin.content().forEach((name, values) -> {
            ContentType type = newer.remove(name);
            if (type == null) {
                throw new IllegalArgumentException("The mode has no content type '" + name + "'.");
            }
            values.forEach(value -> entries.add(Mapper.read(value, type.record(), mode.subtypes())));
        });
        if (!newer.isEmpty()
                && !ReferenceChecker.dangling(mode, entries, Content.of(entries))
                        .isEmpty()) {
            Content installed = base.get();
            entries.addAll(namedBy(
                    mode,
                    entries,
                    newer.values().stream()
                            .<Entry>flatMap(type -> installed.all(type.record()).stream())
                            .toList()));
        }
        Content read = Content.of(entries);
        ReferenceChecker.dangling(mode, entries, read).stream().findFirst().ifPresent(flaw -> {
            throw new IllegalArgumentException(
                    "Its entry " + Problem.quote(flaw.entry().orElseThrow().id()) + " is damaged. " + flaw.message());
        });
        return read;
    }

    /** The spare entries that the stored ones name, directly or through each other, in their own order. */
    private static List<Entry> namedBy(GameMode mode, List<Entry> stored, List<Entry> spare) {
        Content known = Content.of(stored);
        Content offered = Content.of(spare);
        Set<Entry> named = new HashSet<>();
        for (Deque<Entry> open = new ArrayDeque<>(stored); !open.isEmpty(); ) {
            ReferenceChecker.missingFor(mode, open.remove(), known)
                    .flatMap(reference ->
                            offered.find(reference.type().asSubclass(Entry.class), reference.id()).stream())
                    .filter(named::add)
                    .forEach(open::add);
        }
        return spare.stream().filter(named::contains).toList();
    }
}
