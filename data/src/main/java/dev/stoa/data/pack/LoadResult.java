package dev.stoa.data.pack;

import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What came of loading a mode's packs.
 *
 * @param content nothing if even the base packs cannot be played
 * @param skipped the packs that were left out, each with all its problems
 * @param baseProblems why there is no content, if there is none
 * @param audit what is wrong or doubtful about the entries of a pack that loads; it asks the mode, so only a check calls it
 */
public record LoadResult(
        Optional<LoadedContent> content,
        Map<Pack, List<Problem>> skipped,
        List<Problem> baseProblems,
        Function<Pack, Findings> audit) {
    /** Returns what a check finds in one of the packs, beyond what keeps it from loading. */
    public Findings findingsIn(Pack pack) {
        return new Findings(List.of(), pack.notes())
                .plus(skipped.containsKey(pack) ? Findings.NONE : audit.apply(pack));
    }

    /** Returns why a pack is not played; nothing if it is. */
    public List<Problem> problemsOf(Pack pack) {
        return skipped.getOrDefault(pack, baseProblems);
    }
}
