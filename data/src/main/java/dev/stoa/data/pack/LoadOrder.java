package dev.stoa.data.pack;

import dev.stoa.api.text.Spelling;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts packs in order: base packs first, then by {@code after}, then by id. */
final class LoadOrder {
    private final List<Pack> ordered = new ArrayList<>();
    private final Map<String, Pack> byId = new LinkedHashMap<>();
    private final Map<Pack, List<Problem>> problems = new LinkedHashMap<>();

    /** Of two packs with one id, the one that is listed first is kept. */
    LoadOrder(List<Pack> base, List<Pack> added) {
        List<Pack> first = claimIds(base);
        List<Pack> rest = claimIds(added);
        place(first);
        place(rest);
    }

    /** Returns every pack with an id of its own, those with problems too, so that their entries can be checked. */
    List<Pack> packs() {
        return ordered;
    }

    Map<Pack, List<Problem>> problems() {
        return problems;
    }

    private List<Pack> claimIds(List<Pack> packs) {
        List<Pack> unique = new ArrayList<>();
        for (Pack pack : packs) {
            Pack twin = byId.putIfAbsent(pack.info().id(), pack);
            if (twin == null || !twin.problems().isEmpty()) {
                byId.put(pack.info().id(), pack);
                unique.add(pack);
            } else {
                report(
                        pack,
                        pack.place("id"),
                        "The pack id " + Problem.quote(pack.info().id()) + " is taken by " + twin.source()
                                + Versions.contrast(
                                        twin.manifest().flatMap(PackManifest::version),
                                        pack.manifest().flatMap(PackManifest::version)));
            }
        }
        unique.sort(Comparator.comparing(pack -> pack.info().id()));
        return unique;
    }

    private void place(List<Pack> sortedById) {
        List<Pack> waiting = new ArrayList<>(sortedById);
        waiting.forEach(this::checkAfter);
        while (!waiting.isEmpty()) {
            Pack next = waiting.stream()
                    .filter(pack -> awaited(pack, waiting).isEmpty())
                    .findFirst()
                    .orElseGet(() -> breakCycle(waiting));
            waiting.remove(next);
            ordered.add(next);
        }
    }

    private void checkAfter(Pack pack) {
        for (String id : pack.after()) {
            if (!byId.containsKey(id)) {
                report(
                        pack,
                        placeOfAfter(pack, id),
                        "This pack comes after the pack " + Problem.quote(id) + ", which is missing"
                                + Spelling.nearest(id, byId.keySet())
                                        .filter(near -> !near.equals(pack.info().id()))
                                        .map(near -> "; did you mean '" + near + "'?")
                                        .orElse("; install it, or give it with --plugin."));
            }
        }
    }

    private Optional<Pack> awaited(Pack pack, List<Pack> waiting) {
        return pack.after().stream().map(byId::get).filter(waiting::contains).findFirst();
    }

    /** Every waiting pack waits for another, so following them must come round. */
    private Pack breakCycle(List<Pack> waiting) {
        List<Pack> trail = new ArrayList<>();
        Pack pack = waiting.get(0);
        while (!trail.contains(pack)) {
            trail.add(pack);
            pack = awaited(pack, waiting).orElseThrow();
        }
        trail.add(pack);
        List<String> ids = trail.subList(trail.indexOf(pack), trail.size()).stream()
                .map(member -> member.info().id())
                .toList();
        report(
                pack,
                placeOfAfter(pack, ids.get(1)),
                "'after' goes round in a cycle: " + String.join(" -> ", ids) + ".");
        return pack;
    }

    static SourceLocation placeOfAfter(Pack pack, String id) {
        return pack.place("after", Integer.toString(pack.after().indexOf(id)));
    }

    private void report(Pack pack, SourceLocation location, String message) {
        problems.computeIfAbsent(pack, unused -> new ArrayList<>()).add(new Problem(location, message));
    }
}
