package dev.stoa.data.pack;

import dev.stoa.api.content.ContentType;
import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.data.json.SourceNode;
import dev.stoa.data.text.DebugLog;
import dev.stoa.data.text.LimitException;
import dev.stoa.data.text.Quota;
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
final class PackApplier {
    private static final int LONGEST_CYCLE_SHOWN = 10;

    private final Pack pack;
    private final EntryIndex index;
    private final List<Class<? extends Record>> subtypes;
    private final ProblemCollector problems;
    private final Set<MergedEntry> touched = new LinkedHashSet<>();
    private final Set<MergedEntry> unresolved = new LinkedHashSet<>();

    /** What an entry inherits counts too, or a small file could stand for a vast amount of content. */
    private final Quota values = PackLimits.values();

    PackApplier(Pack pack, EntryIndex index, List<Class<? extends Record>> subtypes, ProblemCollector problems) {
        this.subtypes = subtypes;
        this.pack = pack;
        this.index = index;
        this.problems = problems;
    }

    void apply(Map<String, ContentType> types) {
        Pack.Body body = pack.body();
        body.unread().forEach(index::excuse);
        List<EntryChange> changes = new ArrayList<>();
        for (SourceNode.Fields object : body.entries()) {
            EntryChange.read(object, types, problems)
                    .ifPresentOrElse(changes::add, () -> object.text("id").ifPresent(index::excuse));
        }
        each(changes, EntryChange.Kind.DEFINE, this::define);
        each(changes, EntryChange.Kind.PATCH, this::patch);
        List.copyOf(unresolved).forEach(this::inherit);
        touched.forEach(this::tryToRead);
        each(changes, EntryChange.Kind.REMOVE, this::remove);
    }

    private static void each(List<EntryChange> changes, EntryChange.Kind kind, Consumer<EntryChange> action) {
        changes.stream().filter(change -> change.kind() == kind).forEach(action);
    }

    private void define(EntryChange change) {
        MergedEntry merged = new MergedEntry(change, pack);
        MergedEntry old = index.of(change.type().record()).get(change.id());
        if (old != null && index.givesWay(old) && !index.givesWay(merged)) {
            index.of(change.type().record()).remove(change.id());
            index.note(pack, change.idPlace(), "This takes the place of the base game's " + old.label() + ".");
        }
        MergedEntry first = index.of(change.type().record()).putIfAbsent(change.id(), merged);
        if (first != null) {
            problems.add(
                    change.idPlace(),
                    "The " + first.label() + " is already defined at " + first.definition.idPlace()
                            + "; choose another id, or add \"patch\": true to change that entry.");
            if (!merged.whole) {
                return;
            }
        }
        touched.add(merged);
        if (!merged.whole) {
            unresolved.add(merged);
        }
    }

    private void patch(EntryChange change) {
        MergedEntry merged = index.of(change.type().record()).get(change.id());
        if (merged == null) {
            index.reportMissing(change.type().record(), change.id(), " to patch", change.idPlace(), problems);
            return;
        }
        values.spend(merged.fields.size(), change.idPlace());
        merged.fields = FieldMerger.of(merged.fields, change.fields());
        merged.editor = pack;
        merged.patches.add(new AppliedPatch(pack, change.fields()));
        touched.add(merged);
    }

    private void remove(EntryChange change) {
        Class<?> record = change.type().record();
        MergedEntry removed = index.of(record).remove(change.id());
        if (removed != null) {
            for (AppliedPatch lost : removed.patches) {
                if (!pack.after().contains(lost.pack().info().id())) {
                    String note = "The " + removed.label() + " is removed here, so its patch at "
                            + lost.fields().place() + " does nothing.";
                    List.of(pack, lost.pack()).forEach(concerned -> index.note(concerned, change.idPlace(), note));
                }
            }
            index.removals(record).put(change.id(), new EntryIndex.Removal(pack, change.idPlace()));
        } else if (!index.removals(record).containsKey(change.id())) {
            index.reportMissing(record, change.id(), " to remove", change.idPlace(), problems);
        }
    }

    /** Climbs to the first ancestor that is settled, then hands its fields down. A chain may be too long to recurse. */
    private void inherit(MergedEntry start) {
        Deque<MergedEntry> chain = new ArrayDeque<>();
        MergedEntry ancestor = start;
        while (ancestor != null && unresolved.remove(ancestor)) {
            chain.push(ancestor);
            ancestor = parentOf(ancestor);
        }
        if (ancestor != null && chain.contains(ancestor)) {
            reportCycle(ancestor, chain);
        }
        while (ancestor != null && ancestor.whole && !chain.isEmpty()) {
            MergedEntry child = chain.pop();
            values.spend(ancestor.fields.size(), child.definition.idPlace());
            child.fields = FieldMerger.of(ancestor.fields, child.fields);
            child.whole = true;
            ancestor = child;
        }
    }

    private @Nullable MergedEntry parentOf(MergedEntry child) {
        EntryChange.Parent parent = child.definition.parent().orElseThrow();
        Class<?> record = child.definition.type().record();
        MergedEntry found = index.of(record).get(parent.id());
        if (found == null) {
            index.reportMissing(record, parent.id(), " to extend", parent.place(), problems);
        }
        return found;
    }

    private void reportCycle(MergedEntry first, Deque<MergedEntry> chain) {
        List<MergedEntry> climbed = new ArrayList<>(chain);
        Collections.reverse(climbed);
        List<MergedEntry> cycle = climbed.subList(climbed.indexOf(first), climbed.size());
        String ids = cycle.stream()
                .limit(LONGEST_CYCLE_SHOWN)
                .map(merged -> merged.definition.id())
                .collect(Collectors.joining(" -> "));
        problems.add(
                first.definition.parent().orElseThrow().place(),
                "'extends' goes round in a cycle: " + ids
                        + (cycle.size() > LONGEST_CYCLE_SHOWN ? " -> ... -> " : " -> ") + first.definition.id() + ".");
    }

    /** Reading runs the constructors of the mode's records, which may throw anything. */
    private void tryToRead(MergedEntry merged) {
        try {
            read(merged);
        } catch (LimitException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError e) {
            DebugLog.trace(e);
            problems.add(
                    merged.fields.place(),
                    "The mode fails on this content: " + Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private void read(MergedEntry merged) {
        Class<? extends Entry> record = merged.definition.type().record();
        if (merged.whole) {
            Reading<? extends Entry> reading = problems.inspect(merged.fields, record, subtypes);
            merged.entry = reading.result().map(Entry.class::cast);
            merged.references = reading.references();
        } else {
            Mapper.inspect(merged.fields.value(), record, subtypes).mismatches().stream()
                    .filter(wrong -> wrong.inName() || scalar(merged, wrong))
                    .forEach(
                            wrong -> problems.add(merged.fields.locate(wrong.path(), wrong.inName()), wrong.message()));
        }
    }

    /** A wrong number or word is wrong whatever would have been inherited. */
    private static boolean scalar(MergedEntry merged, Reading.Mismatch wrong) {
        return wrong.path().size() == 1
                && merged.fields.get(wrong.path().get(0)).orElse(null) instanceof SourceNode.Scalar;
    }
}
