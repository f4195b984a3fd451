package dev.stoa.zombie.factions;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.content.Flaw;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Faction;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.kind.KindReview;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds what keeps well-formed content from making a game of Factions. */
final class FactionsReview {
    private FactionsReview() {}

    static List<Flaw> flaws(Content content) {
        List<Flaw> flaws = new ArrayList<>(KindReview.flaws(content));
        for (String seat : Contest.SEATS) {
            if (content.find(Kind.class, seat).isEmpty()
                    || content.find(Faction.class, seat).isEmpty()) {
                flaws.add(Flaw.of("The seat '" + seat + "' needs a kind and a faction with that id."));
            }
        }
        Stream.<Entry>concat(content.all(Kind.class).stream(), content.all(Faction.class).stream())
                .filter(entry -> !Contest.SEATS.contains(entry.id()))
                .forEach(entry -> flaws.add(Flaw.in(
                        entry,
                        "Nobody would play '" + entry.id()
                                + "', since the seats are good, bad and zombie. Patch one of those.")));
        Map<String, Faction> owners = new HashMap<>();
        for (Faction faction : content.all(Faction.class)) {
            for (String tool : new TreeSet<>(faction.tools().keySet())) {
                Faction first = owners.putIfAbsent(tool, faction);
                if (first != null) {
                    flaws.add(Flaw.in(
                            faction,
                            "The tool '" + tool + "' already belongs to '" + first.id() + "'; give '" + faction.id()
                                    + "' a tool that extends it."));
                }
            }
        }
        return flaws;
    }
}
