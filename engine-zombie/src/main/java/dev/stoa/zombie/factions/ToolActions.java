package dev.stoa.zombie.factions;

import dev.stoa.api.game.Action;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Tool;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import dev.stoa.zombie.village.view.VillageText;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Keeps each action of a tool once it is made. A search lists them millions of times, and their labels would take most of its time. */
final class ToolActions {
    private static final int SIZE = Contest.PLACES;

    /** For each tool, by all that its action depends on: who stands where, and for a swap, who stands in the other place. */
    private final Map<String, AtomicReferenceArray<@Nullable Action>> byTool = new ConcurrentHashMap<>();

    Action of(VillageRules rules, Village village, Decision decision) {
        if (decision.tool().isEmpty()) {
            return VillageText.action(rules, village, decision);
        }
        Tool tool = decision.tool().get();
        int place = village.placeOf(decision.seat());
        int otherPlace = village.placeAhead(place, tool.swap());
        int index = ((decision.seat() * SIZE + place) * SIZE
                                + village.places().get(otherPlace).seat())
                        * SIZE
                + otherPlace;
        AtomicReferenceArray<@Nullable Action> made =
                byTool.computeIfAbsent(tool.id(), id -> new AtomicReferenceArray<>(SIZE * SIZE * SIZE * SIZE));
        Action action = made.get(index);
        if (action == null) {
            action = VillageText.action(rules, village, decision);
            made.set(index, action);
        }
        return action;
    }
}
