package dev.stoa.data.pack;

import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.data.json.Node;
import dev.stoa.data.text.Allowance;
import dev.stoa.data.text.DebugLog;
import dev.stoa.data.text.LimitException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Applies one pack to the entries of those before it. Within a pack, the order of entries and files does not matter. */
final class Layer {
    private static final int LONGEST_CYCLE_SHOWN = 10;

    private final Pack pack;
    private final Catalogue catalogue;
    private final Findings findings;
    private final Set<Draft> touched = new LinkedHashSet<>();
    private final Set<Draft> unresolved = new LinkedHashSet<>();

    /** What an entry inherits counts too, or a small file could stand for a vast amount of content. */
    private final Allowance values = Limits.values();

    Layer(Pack pack, Catalogue catalogue, Findings findings) {
        this.pack = pack;
        this.catalogue = catalogue;
        this.findings = findings;
    }

    void apply(Map<String, ContentType> types) {
        Pack.Body body = pack.body();
        body.unread().forEach(catalogue::excuse);
        List<Change> changes = new ArrayList<>();
        for (Node.Fields object : body.entries()) {
            Change.read(object, types, findings)
                    .ifPresentOrElse(changes::add, () -> object.text("id").ifPresent(catalogue::excuse));
        }
        each(changes, Change.Kind.DEFINE, this::define);
        each(changes, Change.Kind.PATCH, this::patch);
        List.copyOf(unresolved).forEach(this::inherit);
        touched.forEach(this::tryToRead);
        each(changes, Change.Kind.REMOVE, this::remove);
    }

    private static void each(List<Change> changes, Change.Kind kind, Consumer<Change> action) {
        changes.stream().filter(change -> change.kind() == kind).forEach(action);
    }

    private void define(Change change) {
        Draft draft = new Draft(change, pack);
        Draft old = catalogue.of(change.type().record()).get(change.id());
        if (old != null && catalogue.givesWay(old) && !catalogue.givesWay(draft)) {
            catalogue.of(change.type().record()).remove(change.id());
            catalogue.note(pack, change.idPlace(), "This takes the place of the base game's " + old.label() + ".");
        }
        Draft first = catalogue.of(change.type().record()).putIfAbsent(change.id(), draft);
        if (first != null) {
            findings.add(
                    change.idPlace(),
                    "The " + first.label() + " is already defined at " + first.definition.idPlace()
                            + "; choose another id, or add \"patch\": true to change that entry.");
            if (!draft.whole) {
                return;
            }
        }
        touched.add(draft);
        if (!draft.whole) {
            unresolved.add(draft);
        }
    }

    private void patch(Change change) {
        Draft draft = catalogue.of(change.type().record()).get(change.id());
        if (draft == null) {
            catalogue.reportMissing(change.type().record(), change.id(), " to patch", change.idPlace(), findings);
            return;
        }
        values.spend(draft.fields.size(), change.idPlace());
        draft.fields = Overlay.of(draft.fields, change.fields());
        draft.editor = pack;
        draft.patches.add(new Patch(pack, change.fields()));
        touched.add(draft);
    }

    private void remove(Change change) {
        Class<?> record = change.type().record();
        Draft removed = catalogue.of(record).remove(change.id());
        if (removed != null) {
            for (Patch lost : removed.patches) {
                if (!pack.after().contains(lost.pack().info().id())) {
                    String note = "The " + removed.label() + " is removed here, so its patch at "
                            + lost.fields().place() + " does nothing.";
                    List.of(pack, lost.pack()).forEach(concerned -> catalogue.note(concerned, change.idPlace(), note));
                }
            }
            catalogue.removals(record).put(change.id(), new Catalogue.Removal(pack, change.idPlace()));
        } else if (!catalogue.removals(record).containsKey(change.id())) {
            catalogue.reportMissing(record, change.id(), " to remove", change.idPlace(), findings);
        }
    }

    /** Climbs to the first ancestor that is settled, then hands its fields down. A chain may be too long to recurse. */
    private void inherit(Draft start) {
        Deque<Draft> chain = new ArrayDeque<>();
        Draft ancestor = start;
        while (ancestor != null && unresolved.remove(ancestor)) {
            chain.push(ancestor);
            ancestor = parentOf(ancestor);
        }
        if (ancestor != null && chain.contains(ancestor)) {
            reportCycle(ancestor, chain);
        }
        while (ancestor != null && ancestor.whole && !chain.isEmpty()) {
            Draft child = chain.pop();
            values.spend(ancestor.fields.size(), child.definition.idPlace());
            child.fields = Overlay.of(ancestor.fields, child.fields);
            child.whole = true;
            ancestor = child;
        }
    }

    private @Nullable Draft parentOf(Draft child) {
        Change.Parent parent = child.definition.parent().orElseThrow();
        Class<?> record = child.definition.type().record();
        Draft found = catalogue.of(record).get(parent.id());
        if (found == null) {
            catalogue.reportMissing(record, parent.id(), " to extend", parent.place(), findings);
        }
        return found;
    }

    private void reportCycle(Draft first, Deque<Draft> chain) {
        List<Draft> climbed = new ArrayList<>(chain);
        Collections.reverse(climbed);
        List<Draft> cycle = climbed.subList(climbed.indexOf(first), climbed.size());
        String ids = cycle.stream()
                .limit(LONGEST_CYCLE_SHOWN)
                .map(draft -> draft.definition.id())
                .collect(Collectors.joining(" -> "));
        findings.add(
                first.definition.parent().orElseThrow().place(),
                "'extends' goes round in a cycle: " + ids
                        + (cycle.size() > LONGEST_CYCLE_SHOWN ? " -> ... -> " : " -> ") + first.definition.id() + ".");
    }

    /** Reading runs the constructors of the mode's records, which may throw anything. */
    private void tryToRead(Draft draft) {
        try {
            read(draft);
        } catch (LimitException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError e) {
            DebugLog.trace(e);
            findings.add(
                    draft.fields.place(),
                    "The mode fails on this content: " + Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private void read(Draft draft) {
        Class<? extends Entry> record = draft.definition.type().record();
        if (draft.whole) {
            Reading<? extends Entry> reading = findings.inspect(draft.fields, record);
            draft.entry = reading.result().map(Entry.class::cast);
            draft.references = reading.references();
        } else {
            Mapper.inspect(draft.fields.value(), record).mismatches().stream()
                    .filter(wrong -> wrong.inName() || scalar(draft, wrong))
                    .forEach(wrong -> findings.add(draft.fields.locate(wrong.path(), wrong.inName()), wrong.message()));
        }
    }

    /** A wrong number or word is wrong whatever would have been inherited. */
    private static boolean scalar(Draft draft, Reading.Mismatch wrong) {
        return wrong.path().size() == 1 && draft.fields.get(wrong.path().get(0)).orElse(null) instanceof Node.Scalar;
    }
}
