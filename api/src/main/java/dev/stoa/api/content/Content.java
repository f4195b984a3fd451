package dev.stoa.api.content;

import dev.stoa.api.value.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The entries of all of a mode's packs, merged and checked. Any class that Guice builds can inject it. Immutable. */
public final class Content {
    private final Map<Class<?>, Map<String, Entry>> byType;

    private Content(Map<Class<?>, Map<String, Entry>> byType) {
        this.byType = byType;
    }

    /**
     * Makes content without a pack, as a test does.
     *
     * @param entries entries of any types
     * @return the content
     * @throws IllegalArgumentException if two entries of one type share an id
     */
    public static Content of(Entry... entries) {
        return of(List.of(entries));
    }

    /**
     * Makes content from a list.
     *
     * @param entries entries of any types
     * @return the content
     * @throws IllegalArgumentException if two entries of one type share an id
     */
    public static Content of(List<? extends Entry> entries) {
        Map<Class<?>, Map<String, Entry>> byType = new LinkedHashMap<>();
        for (Entry entry : entries) {
            if (byType.computeIfAbsent(entry.getClass(), type -> new LinkedHashMap<>())
                            .put(entry.id(), entry)
                    != null) {
                throw new IllegalArgumentException(
                        "Two entries of " + entry.getClass().getSimpleName() + " have the id '" + entry.id() + "'.");
            }
        }
        return new Content(byType);
    }

    /**
     * Adds entries, as a test does to vary its usual content.
     *
     * @param more entries of any types; one with a known type and id takes the place of the old one
     * @return the larger content
     */
    public Content with(Entry... more) {
        Map<Class<?>, Map<String, Entry>> merged = new LinkedHashMap<>();
        byType.forEach((type, entries) -> merged.put(type, new LinkedHashMap<>(entries)));
        for (Entry entry : more) {
            merged.computeIfAbsent(entry.getClass(), type -> new LinkedHashMap<>())
                    .put(entry.id(), entry);
        }
        return new Content(merged);
    }

    /**
     * Lists the entries of a type.
     *
     * @param <T> the record
     * @param type the record's class, or since 1.1, an interface that only it implements
     * @return a new list, in the order in which the packs hold them
     */
    public <T extends Entry> List<T> all(Class<T> type) {
        return entriesOf(type).values().stream().map(type::cast).toList();
    }

    /**
     * Looks for an entry.
     *
     * @param <T> the record
     * @param type the record's class, or since 1.1, an interface that only it implements
     * @param id the entry's id
     * @return the entry, if there is one
     */
    public <T extends Entry> Optional<T> find(Class<T> type, String id) {
        return Optional.ofNullable(entriesOf(type).get(id)).map(type::cast);
    }

    /**
     * Gets an entry that must exist, such as one that a {@link Ref} field names.
     *
     * @param <T> the record
     * @param type the record's class, or since 1.1, an interface that only it implements
     * @param id the entry's id
     * @return the entry
     * @throws IllegalArgumentException if there is none
     */
    public <T extends Entry> T get(Class<T> type, String id) {
        Entry entry = entriesOf(type).get(id);
        if (entry == null) {
            throw new IllegalArgumentException("There is no " + type.getSimpleName() + " '" + id + "'.");
        }
        return type.cast(entry);
    }

    /** An interface stands for the record that implements it, so a mode can publish the one and keep the other. */
    private Map<String, Entry> entriesOf(Class<?> type) {
        Map<String, Entry> entries = byType.get(type);
        if (entries != null || !type.isInterface()) {
            return entries == null ? Map.of() : entries;
        }
        return byType.entrySet().stream()
                .filter(each -> type.isAssignableFrom(each.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Map.of());
    }
}
