package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.PackFiles;
import dev.stoa.api.internal.PackReader;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.text.Problem;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Loads packs for an author's test, where a broken one must fail and not be skipped. */
public final class StrictPackReader implements PackReader {
    @Override
    public Content read(GameMode mode, List<PackFiles> base, List<PackFiles> bundled, List<Path> paths) {
        Set<Problem> problems = new LinkedHashSet<>();
        LoadResult result = PackLoader.load(
                mode,
                forMode(mode, base.stream().map(Pack::of), problems),
                forMode(
                        mode,
                        Stream.concat(
                                bundled.stream().map(Pack::of), paths.stream().map(Pack::at)),
                        problems));
        result.skipped().values().forEach(problems::addAll);
        problems.addAll(result.baseProblems());
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(
                    problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        }
        return result.content().orElseThrow().content();
    }

    private static List<Pack> forMode(GameMode mode, Stream<Pack> found, Set<Problem> problems) {
        List<Pack> packs = found.toList();
        packs.stream().filter(pack -> pack.manifest().isEmpty()).forEach(pack -> problems.addAll(pack.problems()));
        return packs.stream()
                .filter(pack -> pack.manifest()
                        .map(PackManifest::mode)
                        .equals(Optional.of(mode.info().id())))
                .toList();
    }
}
