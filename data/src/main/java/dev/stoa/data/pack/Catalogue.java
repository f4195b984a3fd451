package dev.stoa.data.pack;

import dev.stoa.api.content.ContentType;
import dev.stoa.data.text.Place;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The entries that the packs so far have defined and removed, by type and id. */
final class Catalogue {
    record Removal(Pack pack, Place place) {}

    private final Map<Class<?>, ContentType> types = new LinkedHashMap<>();
    private final Map<Class<?>, Map<String, Draft>> drafts = new LinkedHashMap<>();
    private final Map<Class<?>, Map<String, Removal>> removals = new HashMap<>();
    private final Set<String> unread = new HashSet<>();

    private final Map<Pack, List<Problem>> notes = new HashMap<>();
    private final Set<Pack> optional;

    /** The entries of the {@code optional} packs give way to those of the others. */
    Catalogue(List<ContentType> declared, Set<Pack> optional) {
        this.optional = optional;
        for (ContentType type : declared) {
            types.put(type.record(), type);
            drafts.put(type.record(), new LinkedHashMap<>());
        }
    }

    Map<String, Draft> of(Class<?> record) {
        return drafts.computeIfAbsent(record, unknown -> new LinkedHashMap<>());
    }

    List<Draft> all() {
        return drafts.values().stream().flatMap(byId -> byId.values().stream()).toList();
    }

    Map<String, Removal> removals(Class<?> record) {
        return removals.computeIfAbsent(record, unknown -> new HashMap<>());
    }

    boolean givesWay(Draft draft) {
        return optional.contains(draft.owner);
    }

    /** Takes out an entry that gives way. The cause is blamed if a later entry needs it. */
    void drop(Draft draft, Removal cause, String reason) {
        Class<?> record = draft.definition.type().record();
        of(record).remove(draft.definition.id());
        removals(record).put(draft.definition.id(), cause);
        note(cause.pack(), cause.place(), "The base game's " + draft.label() + " drops out. " + reason);
    }

    void note(Pack pack, Place place, String message) {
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
    void reportMissing(Class<?> record, String id, String purpose, Place place, Findings findings) {
        ContentType type = types.get(record);
        String missing = "There is no " + (type == null ? record.getSimpleName() : type.name()) + " "
                + Problem.quote(id) + purpose;
        Removal removal = removals(record).get(id);
        if (removal != null) {
            findings.add(place, missing + "; it was removed at " + removal.place() + ".");
        } else if (!unread.contains(id)) {
            findings.add(place, missing + findings.hint(id, of(record).keySet()));
        }
    }
}
