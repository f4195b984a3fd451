package dev.stoa.data.pack;

import dev.stoa.data.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What came of loading a mode's packs.
 *
 * @param content nothing if even the base packs cannot be played
 * @param skipped the packs that were left out, each with all its problems
 * @param baseProblems why there is no content, if there is none
 */
public record Loading(Optional<LoadedContent> content, Map<Pack, List<Problem>> skipped, List<Problem> baseProblems) {}
