package dev.stoa.data.pack;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.mapping.Reading;
import dev.stoa.data.text.Problem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Checks the ids in entries that do not come from a pack's files. */
public final class ReferenceChecker {
    private ReferenceChecker() {}

    /** Returns a flaw for each id that names nothing in the content. */
    public static List<Flaw> dangling(Collection<Entry> entries, Content content) {
        List<Flaw> flaws = new ArrayList<>();
        for (Entry entry : entries) {
            for (Reading.Reference reference : Mapper.inspect(Mapper.write((Record) entry), entry.getClass())
                    .references()) {
                if (content.find(reference.type().asSubclass(Entry.class), reference.id())
                        .isEmpty()) {
                    flaws.add(Flaw.in(
                            entry, "It needs " + Problem.quote(reference.id()) + ", which is not in the game."));
                }
            }
        }
        return flaws;
    }
}
