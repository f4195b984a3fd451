package dev.stoa.data.pack;

import dev.stoa.api.content.Flaw;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Has a mode audit its merged content, once, and tells each pack what it has to answer for. */
final class PackAudit {
    private final GameMode mode;
    private final PackMerger merge;
    private final List<Pack> base;
    private final List<Pack> packs;
    private final Function<List<Pack>, PackMerger> merging;
    private @Nullable List<Flaw> flaws;

    PackAudit(
            GameMode mode,
            PackMerger merge,
            List<Pack> base,
            List<Pack> packs,
            Function<List<Pack>, PackMerger> merging) {
        this.mode = mode;
        this.merge = merge;
        this.base = base;
        this.packs = packs;
        this.merging = merging;
    }

    /** A pack answers for the entries that it wrote last, and for the flaws of others that would be gone without it, or that it alone brings to the base packs. */
    Findings of(Pack pack) {
        if (flaws == null) {
            flaws = audit(merge);
        }
        List<Problem> notes = new ArrayList<>(merge.notesOf(pack));
        List<Flaw> faults = new ArrayList<>();
        for (Flaw flaw : flaws) {
            if (!flaw.isNote()) {
                faults.add(flaw);
            } else if (merge.wrote(pack, flaw)) {
                notes.add(merge.explain(flaw, pack));
            }
        }
        if (!faults.stream().allMatch(fault -> merge.wrote(pack, fault))) {
            Set<String> anyway = messagesWith(other -> !other.equals(pack));
            Set<String> brought = messagesWith(other -> other.equals(pack) || base.contains(other));
            brought.removeAll(messagesWith(base::contains));
            anyway.removeAll(brought);
            faults.removeIf(fault -> !merge.wrote(pack, fault) && anyway.contains(fault.message()));
        }
        return new Findings(
                faults.stream().map(fault -> merge.explain(fault, pack)).toList(), notes);
    }

    private Set<String> messagesWith(Predicate<Pack> kept) {
        PackMerger fewer = merging.apply(packs.stream().filter(kept).toList());
        boolean playable = fewer.firstBroken().isEmpty()
                && ModeReview.of(() -> mode.review(fewer.result().content())).isEmpty();
        return playable ? new HashSet<>(audit(fewer).stream().map(Flaw::message).toList()) : new HashSet<>();
    }

    private List<Flaw> audit(PackMerger merged) {
        return ModeReview.of(() -> mode.audit(merged.result().content()));
    }
}
