package dev.stoa.rpg.content;

import dev.stoa.api.content.Content;
import dev.stoa.api.content.Entry;
import dev.stoa.api.mapping.Mapper;
import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;
import dev.stoa.api.value.Size;
import dev.stoa.api.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Doc("A way to play: it names the rules that apply, and tells the story.")
public record Scenario(
        @Doc("What packs, saves and actions call it.") String id,

        @Doc("What the player reads.") @Size(min = 1, max = 60)
        String name,

        @Doc("What the player reads first.") @Size(max = 400) @Default("")
        String opening,

        @Doc("The ending after the last boss.") @Size(max = 400) @Default("The last boss has fallen.")
        String victory,

        @Doc("The ending after the last life.") @Size(max = 400) @Default("The party can go no further.")
        String defeat,

        @Doc("The scenario with the highest is the default.") @Range(min = 0, max = 1000) @Default("0")
        int priority,

        @Doc("The numbers that it is played by.") @Ref(Rulebook.class)
        String rulebook,

        @Doc("An endless grid with random fights, or regions with visible monsters and an ending.") @Default("grid")
        WorldRule world,

        @Doc("Which regions it crosses.") @Default("main") String route,

        @Doc("Whether each hero fights one monster, or anyone may target anyone.") @Default("paired")
        TargetRule targeting,

        @Doc(
                "How monsters behave: 'plain' to only attack, 'patterns' to follow their moves and traits, or an extension's way.")
        @Default("plain")
        String monsters,

        @Doc("The damage formula: 'standard', or an extension's.") @OmitEmpty @Default("standard")
        String formula,

        @Doc("Whether classes have their signature abilities.") @Default("false")
        boolean abilities,

        @Doc("The perks that a level-up offers.") @Range(min = 0, max = 9) @Default("0")
        int perkChoices,

        @Doc("The lost fight that ends the run; 0 for none.") @Range(min = 0, max = 99) @Default("0")
        int lives,

        @Doc("The classes of the recommended party.") @Ref(HeroClass.class) @Size(max = 3)
        List<String> party,

        @Doc("How monsters differ for a party of one, two and three.") @Size(max = 3)
        List<Scale> partyScales,

        @Doc("The most monsters in a region's band for a party of one, two and three.")
        @Range(min = 1, max = 3)
        @Size(max = 3)
        List<Integer> bandLimits,

        @Doc("How the monsters of an elite band differ.") Optional<Scale> elite,

        @Doc("Where that scenario is the default or stands in for it, a person at a terminal gets this one.")
        @Ref(Scenario.class)
        Optional<String> insteadOf,

        @Doc("The collections whose monsters, goods, perks and phases turn up in it.") @Size(max = 20) @OmitEmpty
        List<String> collections,

        @Doc("Whether the party has one purse and one bag.") @OmitEmpty @Default("false")
        boolean sharedBag,

        @Doc("Whether the player picks the order in which the heroes act.") @OmitEmpty @Default("false")
        boolean freeOrder,

        @Doc("The relics that are offered at the start, and after an elite band or a boss.")
        @Range(min = 0, max = 9)
        @OmitEmpty
        @Default("0")
        int relicChoices,

        @Doc("The levels that offer skills in place of perks.")
        @Range(min = 2, max = Amounts.TOP_LEVEL)
        @Size(max = 4)
        @OmitEmpty
        List<Integer> skillLevels,

        @Doc("Whether it holds back the perks and relics that could do nothing as the party stands.")
        @OmitEmpty
        @Default("false")
        boolean fittingOffers,

        @Doc("The ids of perks that it offers only when no others are left.") @Size(max = 100) @OmitEmpty
        List<String> sparePerks,

        @Doc("Whether it remembers the monsters and relics met, and gives hints in place of advice.")
        @OmitEmpty
        @Default("false")
        boolean bestiary,

        @Doc("Titles, each with the score that earns it. Only a scenario with ranks has high scores.")
        @Range(min = 0, max = Amounts.MOST)
        @OmitEmpty
        Map<String, Integer> ranks,

        @Doc("Makes its regions a road of choices, with water, events, forks and tiers.")
        Optional<Road> road,

        @Doc(
                "The ids of its mechanics, each with true: 'formation', or those of extensions. A patch can add one and keep the others.")
        @OmitEmpty
        Map<String, Boolean> mechanics,

        @Doc("One line that says what it is for, on the setup screen.") @Size(max = 200) @OmitEmpty @Default("")
        String description,

        @Doc("It also has the collections and the mechanics of that scenario, with all that packs add to them.")
        @Ref(Scenario.class)
        Optional<String> follows,

        @Doc("The ids of monsters, goods, perks and relics that never turn up in it.") @Size(max = 200) @OmitEmpty
        List<String> without,

        @Doc("How the health and the damage of bosses differ.")
        Optional<Scale> boss)
        implements Entry {
    public enum WorldRule {
        GRID,
        REGIONS
    }

    public enum TargetRule {
        PAIRED,
        FREE
    }

    public Scenario {
        if (world == WorldRule.REGIONS && targeting == TargetRule.PAIRED) {
            throw new IllegalArgumentException(
                    "Bands in regions cannot be paired off with heroes; set targeting to 'free'.");
        }
        if (road.isPresent() && world != WorldRule.REGIONS) {
            throw new IllegalArgumentException("A road leads through regions; set world to 'regions'.");
        }
    }

    public Scale scaleFor(int heroes) {
        return heroes <= partyScales.size() ? partyScales.get(heroes - 1) : Scale.NONE;
    }

    public int bandLimitFor(int heroes) {
        return heroes <= bandLimits.size() ? bandLimits.get(heroes - 1) : Amounts.MOST_IN_A_SIDE;
    }

    public boolean admits(Collected entry) {
        return entry.collection().map(collections::contains).orElse(true) && !without.contains(entry.id());
    }

    /** The ids of the mechanics that are switched on, in the order in which they act. */
    public List<String> addedMechanics() {
        return mechanics.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** With the collections and the mechanics of the scenario that it {@link #follows}, of the one that this follows, and so on. */
    public Scenario completed(Content content) {
        List<Scenario> chain = new ArrayList<>();
        for (Optional<Scenario> next = Optional.of(this);
                next.isPresent() && !chain.contains(next.get());
                next = next.get().follows.map(followed -> content.get(Scenario.class, followed))) {
            chain.add(0, next.get());
        }
        if (chain.size() == 1) {
            return this;
        }
        Map<String, Value> allMechanics = new LinkedHashMap<>();
        chain.forEach(each -> each.mechanics.forEach((mechanic, on) -> allMechanics.put(mechanic, new Value.Flag(on))));
        Map<String, Value> fields = new LinkedHashMap<>(Mapper.write(this).byName());
        fields.put("mechanics", new Value.Fields(allMechanics));
        fields.put(
                "collections",
                new Value.Items(chain.stream()
                        .flatMap(each -> each.collections.stream())
                        .distinct()
                        .<Value>map(Value.Chars::new)
                        .toList()));
        return Mapper.read(new Value.Fields(fields), Scenario.class);
    }
}
