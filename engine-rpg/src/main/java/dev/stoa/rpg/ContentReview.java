package dev.stoa.rpg;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Flaw;
import dev.stoa.rpg.content.Difficulty;
import dev.stoa.rpg.content.HeroKind;
import dev.stoa.rpg.content.MonsterKind;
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
        if (monsters.stream().allMatch(MonsterKind::unique)) {
            flaws.add(Flaw.of("There are no monsters left to meet; add at least one that is not unique."));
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
            if (monsters.stream().noneMatch(kind -> RegionWorld.livesIn(region, kind))) {
                flaws.add(Flaw.in(
                        region,
                        "No monster can live in the region '" + region.id()
                                + "'; add one, or change its families or tags."));
            }
        }
        return flaws;
    }
}
