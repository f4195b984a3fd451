package dev.stoa.data.pack;

import dev.stoa.api.content.ContentType;
import dev.stoa.data.text.Place;
import dev.stoa.data.text.Problem;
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

    Catalogue(List<ContentType> declared) {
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
