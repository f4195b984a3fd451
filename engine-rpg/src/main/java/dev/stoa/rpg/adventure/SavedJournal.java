package dev.stoa.rpg.adventure;

import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Value;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Stores the states of the game's own mechanics as released snapshots have them: side by side in one object, which has every field whichever mechanics a
 * scenario has, and is left out while all are empty.
 */
final class SavedJournal {
    private static final Value.Fields EMPTY = empty();

    private SavedJournal() {}

    private static Value.Fields empty() {
        Map<String, Value> fields = new LinkedHashMap<>();
        Stream.of("relics", "offered", "marks", "eventsPlaced", "monstersMet", "relicsSeen")
                .forEach(name -> fields.put(name, new Value.Items(List.of())));
        Stream.of("water", "lives", "events", "sites", "sitesVisited")
                .forEach(name -> fields.put(name, new Value.Whole(0)));
        fields.put("atEvent", new Value.Flag(false));
        fields.put("order", new Value.Items(List.of()));
        return new Value.Fields(fields);
    }

    static Optional<Value> of(List<? extends Record> states) {
        Map<String, Value> fields = new LinkedHashMap<>(EMPTY.byName());
        states.forEach(state -> fields.putAll(Mapper.write(state).byName()));
        return fields.equals(EMPTY.byName()) ? Optional.empty() : Optional.of(new Value.Fields(fields));
    }

    /** Reads the fields that one state has. */
    static <S extends Record> S read(Optional<Value> journal, Class<S> type) {
        if (!(journal.orElse(EMPTY) instanceof Value.Fields stored)) {
            throw new IllegalArgumentException("The saved journal is no object.");
        }
        Map<String, Value> own = new LinkedHashMap<>(stored.byName());
        own.keySet()
                .retainAll(Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList());
        return Mapper.read(new Value.Fields(own), type);
    }
}
