package dev.stoa.rpg.combat;

import dev.stoa.api.value.OmitEmpty;
import dev.stoa.api.value.Range;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.party.HeroView;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a hero has done in this fight: the uses of the ability and of skills, and the last attack or spell with its target. */
public record HeroMemory(
        int abilityUses,
        Optional<String> spell,
        @Range(min = 0, max = 2) Optional<Integer> target,
        @OmitEmpty List<String> skills) {
    static final HeroMemory NONE = new HeroMemory(0, Optional.empty(), Optional.empty(), List.of());

    public int usesLeft(HeroView hero, Ability ability) {
        return ability.uses()
                - (hero.skills().contains(ability) ? Collections.frequency(skills, ability.id()) : abilityUses);
    }

    HeroMemory afterBlow(Optional<String> cast, int aimedAt) {
        return new HeroMemory(abilityUses, cast, Optional.of(aimedAt), skills);
    }

    HeroMemory afterUse(HeroView hero, Ability ability) {
        return hero.skills().contains(ability)
                ? new HeroMemory(
                        abilityUses,
                        spell,
                        target,
                        Stream.concat(skills.stream(), Stream.of(ability.id())).toList())
                : new HeroMemory(abilityUses + 1, spell, target, skills);
    }
}
