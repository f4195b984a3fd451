package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Value;
import dev.stoa.rpg.spi.Combatant;
import java.util.Map;
import java.util.Optional;

@Doc("The numbers of a formation. The entry whose id is 'formation' is the one that counts.")
public record FormationRules(
        @Doc("What packs call it.") String id,

        @Doc("The nerve with which a fight starts.") @Range(min = 0, max = 9) @Default("2")
        int nerve,

        @Doc("The most nerve that the party can have.") @Range(min = 1, max = 9) @Default("5")
        int mostNerve,

        @Doc("The nerve that a push or a pull costs.") @Range(min = 0, max = 9) @Default("2")
        int moveCost,

        @Doc("The percentage of an attack that a push deals.") @Range(min = 0, max = 1000) @Default("60")
        int push,

        @Doc("The same for a pull.") @Range(min = 0, max = 1000) @Default("30")
        int pull,

        @Doc("The ids of the weapons that reach any row from any row, each with true.")
        Map<String, Boolean> bows,

        @Doc("By an ability's id, how it differs from the usual.")
        Map<String, Skill> skills,

        @Doc("By an element's id, how its spells spread to other monsters.")
        Map<String, Spread> elements,

        @Doc("What a plain attack leaves its target for the rest of the round, even if it is dodged.")
        Optional<Shaken> shaken)
        implements Entry {

    @Doc("A condition that attacks give.")
    public record Shaken(
            @Doc("The condition's id.") String condition,
            @Doc("Its strength.") @Range(min = 0, max = 100) int amount) {}

    @Doc("How a spell spreads from its target.")
    public record Spread(
            @Doc("The percentage of its damage that each of the others takes.") @Range(min = 1, max = 100)
            int percent,

            @Doc("Whether it reaches the rest of the target's row, or else all of the other row.")
            boolean sameRow) {
        String describe() {
            return percent + "% to " + (sameRow ? "its row" : "other row");
        }
    }

    @Doc("What an ability costs, and how far it reaches.")
    public record Skill(
            @Doc("Its cost in nerve.") @Range(min = 0, max = 9) @Default("2")
            int cost,

            @Doc("The places that it covers around its target.") @Default("place")
            BlowPattern pattern,

            @Doc("Whether it reaches any row, although it strikes with the hero's attack.") @Default("false")
            boolean ranged) {
        static final Skill USUAL = Mapper.read(new Value.Fields(Map.of()), Skill.class);
    }

    /** Without that entry, the defaults hold. */
    static FormationRules in(Content content) {
        return content.find(FormationRules.class, Formation.ID)
                .orElseGet(() -> Mapper.read(
                        new Value.Fields(Map.of("id", new Value.Chars(Formation.ID))), FormationRules.class));
    }

    Skill skill(String ability) {
        return skills.getOrDefault(ability, Skill.USUAL);
    }

    boolean hasBow(Combatant hero) {
        return hero.weaponIds().stream().anyMatch(weapon -> bows.getOrDefault(weapon, false));
    }
}
