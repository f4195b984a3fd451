package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.api.text.Spelling;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.EffectUse;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.content.NamedConditions;
import dev.stoa.rpg.content.Region;
import dev.stoa.rpg.content.Scenario;
import dev.stoa.rpg.world.RegionWorld;
import java.util.ArrayList;
import java.util.List;

/** Finds what would keep well-formed content from being played. */
final class ContentReview {
    private ContentReview() {}

    static List<Flaw> of(Content content) {
        List<Flaw> flaws = new ArrayList<>();
        if (content.all(HeroKind.class).isEmpty()) {
            flaws.add(Flaw.of("There are no heroes left; add at least one."));
        }
        List<MonsterKind> monsters = content.all(MonsterKind.class);
        if (monsters.stream()
                .allMatch(kind -> kind.unique() || kind.collection().isPresent())) {
            flaws.add(Flaw.of(
                    "There are no monsters left to meet; add at least one that is not unique and in no collection."));
        }
        if (content.all(Scenario.class).isEmpty()) {
            flaws.add(Flaw.of("There is no scenario left; add at least one."));
        }
        if (content.all(Difficulty.class).isEmpty()) {
            flaws.add(Flaw.of("There is no difficulty left; add at least one."));
        }
        for (Scenario scenario : content.all(Scenario.class)) {
            if (scenario.world() == Scenario.WorldRule.REGIONS
                    && RegionWorld.regionsOf(scenario, content).isEmpty()) {
                flaws.add(Flaw.in(
                        scenario,
                        "The scenario '" + scenario.id() + "' has no regions; add one whose route is '"
                                + scenario.route() + "'."));
            }
        }
        for (Region region : content.all(Region.class)) {
            if (monsters.stream().noneMatch(kind -> kind.collection().isEmpty() && RegionWorld.livesIn(region, kind))) {
                flaws.add(Flaw.in(
                        region,
                        "No monster can live in the region '" + region.id()
                                + "'; add one, or change its families or tags."));
            }
        }
        flaws.addAll(unknownConditions(content));
        return flaws;
    }

    /** An extension's effect cannot mark a field as a condition's id, but it names the condition when it is appraised. */
    private static List<Flaw> unknownConditions(Content content) {
        List<String> known =
                content.all(Condition.class).stream().map(Condition::id).toList();
        List<Flaw> flaws = new ArrayList<>();
        EffectUse.allIn(content).forEach(use -> NamedConditions.in(use.effects()).stream()
                .filter(id -> !known.contains(id))
                .forEach(id -> flaws.add(
                        Flaw.in(use.entry(), "There is no condition '" + id + "'" + Spelling.hint(id, known)))));
        return flaws;
    }
}
