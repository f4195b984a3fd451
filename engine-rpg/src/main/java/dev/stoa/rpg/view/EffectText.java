package dev.stoa.rpg.view;

import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.monsters.Bestiary;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Puts effects and perks into words. */
record EffectText(Bestiary bestiary) {
    @Inject
    EffectText {}

    String effects(List<Effect> effects) {
        return effects.isEmpty()
                ? "a pause"
                : effects.stream().map(this::effect).collect(Collectors.joining("; "));
    }

    String effect(Effect effect) {
        String whom =
                switch (effect.on()) {
                    case TARGET -> "the target";
                    case FOES -> "every foe";
                    case SELF -> "self";
                    case ALLY -> "the most wounded ally";
                    case ALLIES -> "the whole side";
                };
        if (effect instanceof Effect.Damage damage) {
            return damage.percent() + "% damage to " + whom + extras(damage);
        }
        if (effect instanceof Effect.Heal heal) {
            return heal.percent() + "% health to " + whom;
        }
        if (effect instanceof Effect.Refresh refresh) {
            return refresh.percent() + "% magic to " + whom;
        }
        if (effect instanceof Effect.Drain drain) {
            return "drains " + drain.percent() + "% magic from " + whom;
        }
        if (effect instanceof Effect.Status status) {
            return whom + " " + status.condition().word() + " ("
                    + RulesText.meaning(status.condition(), status.amount()) + ") for "
                    + RulesText.count(status.rounds(), "round");
        }
        return effect instanceof Effect.Summon summon
                ? "calls " + bestiary.species(summon.monster()).kind().name()
                : "cleanses " + whom;
    }

    private static String extras(Effect.Damage damage) {
        return (damage.sure() ? ", never dodged" : "")
                + (damage.pierce() > 0 ? ", past " + damage.pierce() + "% of defence" : "")
                + (damage.leech() > 0 ? ", healing by " + damage.leech() + "% of it" : "");
    }

    String perk(Perk perk) {
        List<String> parts = new ArrayList<>();
        perk.stats().forEach((stat, amount) -> parts.add("+" + amount + " " + stat.word()));
        if (perk.defence() > 0) {
            parts.add("+" + perk.defence() + " defence");
        }
        if (!perk.effects().isEmpty()) {
            String moment =
                    switch (perk.when()) {
                        case START -> "As a fight starts";
                        case ATTACK -> "When an attack lands";
                        case CAST -> "When a spell lands";
                        case GUARD -> "On guarding";
                        case VICTORY -> "After a win";
                    };
            parts.add(moment + ": " + effects(perk.effects()));
        }
        return String.join(", ", parts);
    }
}
