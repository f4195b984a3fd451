package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.api.mode.GameMode;
import dev.stoa.data.text.Problem;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Checks the ids in entries that do not come from a pack's files. */
public final class ReferenceChecker {
    private ReferenceChecker() {}

    /** Returns a flaw for each id that names nothing in the content. */
    public static List<Flaw> dangling(GameMode mode, Collection<Entry> entries, Content content) {
        return entries.stream()
                .flatMap(entry -> missingFor(mode, entry, content)
                        .map(reference -> Flaw.in(
                                entry, "It needs " + Problem.quote(reference.id()) + ", which is not in the game.")))
                .toList();
    }

    /** Returns what an entry names and the content lacks. */
    public static Stream<Reading.Reference> missingFor(GameMode mode, Entry entry, Content content) {
        return Mapper.inspect(Mapper.write((Record) entry), entry.getClass(), mode.subtypes()).references().stream()
                .filter(reference -> content.find(reference.type().asSubclass(Entry.class), reference.id())
                        .isEmpty());
    }
}
