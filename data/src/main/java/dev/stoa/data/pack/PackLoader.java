package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.mode.WiredMode;
import dev.stoa.data.text.Problem;
import dev.stoa.data.text.SourceLocation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes playable content of as many of a mode's packs as it can. */
public final class PackLoader {
    private final GameMode mode;
    private final List<Pack> base;
    private final List<Pack> kept;
    private final Map<Pack, List<Problem>> misplaced;
    private final Map<Pack, List<Problem>> skipped = new LinkedHashMap<>();

    private PackLoader(GameMode mode, List<Pack> base, List<Pack> added) {
        LoadOrder order = new LoadOrder(base, added);
        this.mode = mode;
        this.base = base;
        this.kept = new ArrayList<>(order.packs());
        this.misplaced = order.problems();
        misplaced.forEach((pack, problems) -> {
            if (!kept.contains(pack)) {
                skipped.put(pack, problems);
            }
        });
    }

    /** Every pack must have a manifest that names the mode. */
    public static LoadResult load(GameMode mode, List<Pack> base, List<Pack> added) {
        Set<String> taken = added.stream().map(pack -> pack.info().id()).collect(Collectors.toSet());
        List<Pack> left = base.stream()
                .filter(pack ->
                        !pack.isOptional() || !taken.contains(pack.info().id()))
                .toList();
        PackLoader loader = new PackLoader(mode, left, added);
        Set<Pack> outranked = Set.copyOf(loader.skipped.keySet());
        LoadResult result = loader.load();
        for (Pack pack : added) {
            List<Problem> problems = result.skipped().get(pack);
            if (problems != null
                    && !outranked.contains(pack)
                    && outranked.stream()
                            .anyMatch(
                                    twin -> twin.info().id().equals(pack.info().id()))) {
                // A broken pack gives its id back, so that an older version which works is played.
                LoadResult without = load(
                        mode,
                        base,
                        added.stream().filter(other -> !other.equals(pack)).toList());
                without.skipped().put(pack, problems);
                return without;
            }
        }
        return result;
    }

    /** Drops one pack at a time, because a later pack's problems may go with it. */
    private LoadResult load() {
        while (true) {
            PackMerger merge = merge(kept);
            Optional<Pack> broken = kept.stream()
                    .filter(pack -> !problemsOf(pack, merge).isEmpty())
                    .findFirst();
            if (broken.isPresent()) {
                skip(broken.get(), problemsOf(broken.get(), merge), merge);
            } else {
                LoadedContent content = merge.result();
                List<Flaw> flaws = flawsOf(content.content(), kept);
                if (flaws.isEmpty()) {
                    PackAudit audit = new PackAudit(mode, merge, base, List.copyOf(kept), this::merge);
                    return new LoadResult(Optional.of(content), skipped, List.of(), audit::of);
                }
                if (kept.isEmpty()) {
                    SourceLocation whole = SourceLocation.of(mode.info().id());
                    return failure(flaws.stream()
                            .map(flaw -> new Problem(whole, flaw.message()))
                            .toList());
                }
                skipSpoiler(merge, flaws);
            }
            List<Problem> fatal = base.stream()
                    .flatMap(pack -> skipped.getOrDefault(pack, List.of()).stream())
                    .toList();
            if (!fatal.isEmpty()) {
                return failure(fatal);
            }
        }
    }

    /** Nothing gives way until a pack is added, so that a base pack's own mistakes are reported. */
    private PackMerger merge(List<Pack> packs) {
        return new PackMerger(
                mode,
                packs,
                base.containsAll(packs)
                        ? Set.of()
                        : base.stream().filter(Pack::isOptional).collect(Collectors.toSet()));
    }

    private LoadResult failure(List<Problem> problems) {
        return new LoadResult(Optional.empty(), skipped, problems, pack -> Findings.NONE);
    }

    private List<Problem> problemsOf(Pack pack, PackMerger merge) {
        return Stream.concat(misplaced.getOrDefault(pack, List.of()).stream(), merge.problemsOf(pack).stream())
                .toList();
    }

    /** Blames the pack that follows the longest playable run of packs, as a later one may fix what an earlier broke. */
    private void skipSpoiler(PackMerger all, List<Flaw> flawsOfAll) {
        PackMerger spoilt = all;
        List<Flaw> flaws = flawsOfAll;
        int culprit = kept.size() - 1;
        for (int count = kept.size() - 1; count >= base.size(); count--) {
            List<Pack> fewer = kept.subList(0, count);
            PackMerger merge = merge(fewer);
            if (merge.firstBroken().isEmpty()) {
                List<Flaw> found = flawsOf(merge.result().content(), fewer);
                if (found.isEmpty() || count == 0) {
                    break;
                }
                spoilt = merge;
                flaws = found;
                culprit = count - 1;
            }
        }
        Pack pack = kept.get(culprit);
        List<Problem> problems = new ArrayList<>();
        for (Flaw flaw : flaws) {
            problems.add(spoilt.explain(flaw, pack));
        }
        skip(pack, problems, all);
    }

    private void skip(Pack pack, List<Problem> problems, PackMerger merge) {
        kept.remove(pack);
        skipped.put(pack, problems);
        String id = pack.info().id();
        boolean hasTwin = kept.stream().anyMatch(other -> other.info().id().equals(id));
        for (Pack other : List.copyOf(kept)) {
            if (!hasTwin && kept.contains(other) && other.after().contains(id)) {
                List<Problem> all = new ArrayList<>(problemsOf(other, merge));
                all.removeAll(problems);
                all.add(
                        0,
                        new Problem(
                                LoadOrder.placeOfAfter(other, id),
                                "This pack comes after the pack " + Problem.quote(id) + ", which is skipped."));
                skip(other, all, merge);
            }
        }
    }

    /** Wiring is tried only with added packs, since it is slow and the base packs are tested with their mode. */
    private List<Flaw> flawsOf(Content content, List<Pack> packs) {
        return ModeReview.of(() -> {
            List<Flaw> flaws = mode.review(content);
            if (flaws.isEmpty() && packs.size() > base.size()) {
                WiredMode.of(mode, content, Map.of());
            }
            return flaws;
        });
    }
}
