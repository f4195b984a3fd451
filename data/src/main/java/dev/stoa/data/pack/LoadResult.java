package dev.stoa.data.pack;

import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What came of loading a mode's packs.
 *
 * @param content nothing if even the base packs cannot be played
 * @param skipped the packs that were left out, each with all its problems
 * @param baseProblems why there is no content, if there is none
 * @param entryNotes what is doubtful about a pack's entries; it asks the mode, so only a check calls it
 */
public record LoadResult(
        Optional<LoadedContent> content,
        Map<Pack, List<Problem>> skipped,
        List<Problem> baseProblems,
        Function<Pack, List<Problem>> entryNotes) {
    /** Returns what is doubtful about one of the packs, though no mistake. */
    public List<Problem> notesOf(Pack pack) {
        return Stream.concat(
                        pack.notes().stream(),
                        skipped.containsKey(pack) ? Stream.empty() : entryNotes.apply(pack).stream())
                .toList();
    }

    /** Returns why a pack is not played; nothing if it is. */
    public List<Problem> problemsOf(Pack pack) {
        return skipped.getOrDefault(pack, baseProblems);
    }
}
