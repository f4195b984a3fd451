package dev.stoa.data.pack;

import dev.stoa.api.content.ContentType;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The entries that the packs so far have defined and removed, by type and id. */
final class EntryIndex {
    record Removal(Pack pack, SourceLocation place) {}

    private final Map<Class<?>, ContentType> types = new LinkedHashMap<>();
    private final Map<Class<?>, Map<String, MergedEntry>> drafts = new LinkedHashMap<>();
    private final Map<Class<?>, Map<String, Removal>> removals = new HashMap<>();
    private final Set<String> unread = new HashSet<>();

    private final Map<Pack, List<Problem>> notes = new HashMap<>();
    private final Set<Pack> optional;

    /** The entries of the {@code optional} packs give way to those of the others. */
    EntryIndex(List<ContentType> declared, Set<Pack> optional) {
        this.optional = optional;
        for (ContentType type : declared) {
            types.put(type.record(), type);
            drafts.put(type.record(), new LinkedHashMap<>());
        }
    }

    Map<String, MergedEntry> of(Class<?> record) {
        return drafts.computeIfAbsent(record, unknown -> new LinkedHashMap<>());
    }

    List<MergedEntry> all() {
        return drafts.values().stream().flatMap(byId -> byId.values().stream()).toList();
    }

    Map<String, Removal> removals(Class<?> record) {
        return removals.computeIfAbsent(record, unknown -> new HashMap<>());
    }

    boolean givesWay(MergedEntry merged) {
        return optional.contains(merged.owner);
    }

    /** Takes out an entry that gives way. The cause is blamed if a later entry needs it. */
    void drop(MergedEntry merged, Removal cause, String reason) {
        Class<?> record = merged.definition.type().record();
        of(record).remove(merged.definition.id());
        removals(record).put(merged.definition.id(), cause);
        note(cause.pack(), cause.place(), "The base game's " + merged.label() + " drops out. " + reason);
    }

    void note(Pack pack, SourceLocation place, String message) {
        notes.computeIfAbsent(pack, unused -> new ArrayList<>()).add(new Problem(place, message));
    }

    List<Problem> notesOf(Pack pack) {
        return notes.getOrDefault(pack, List.of());
    }

    /** Notes the id of an entry that could not be read. It has been reported, so naming it is no further mistake. */
    void excuse(String id) {
        unread.add(id);
    }

    /** Reports an id that names no entry. */
    void reportMissing(Class<?> record, String id, String purpose, SourceLocation place, ProblemCollector problems) {
        ContentType type = types.get(record);
        String missing = "There is no " + (type == null ? record.getSimpleName() : type.name()) + " "
                + Problem.quote(id) + purpose;
        Removal removal = removals(record).get(id);
        if (removal != null) {
            problems.add(place, missing + "; it was removed at " + removal.place() + ".");
        } else if (!unread.contains(id)) {
            problems.add(place, missing + problems.hint(id, of(record).keySet()));
        }
    }
}
