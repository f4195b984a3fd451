package dev.stoa.rpg.view;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.adventure.AdventureView;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.EffectText;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.mechanics.FightRulings;
import dev.stoa.rpg.spi.FightMechanic;
import java.util.ArrayList;
import java.util.List;

/** Puts abilities and the perks that teach them into words, with what the mechanics of a game make of them. */
record SkillText(FightRulings rulings, Content content) {
    static SkillText in(AdventureView game) {
        return new SkillText(game.mechanics().rulings(), game.setup().combat().content());
    }

    String of(Ability ability) {
        return EffectText.of(ability.effects(), content) + rulings.remark(FightMechanic.Topic.ABILITY, ability.id());
    }

    /** With its price, or else how often it can be used. */
    String withTerms(Ability ability) {
        return rulings.costLabel(ability.id())
                        .map(price -> "For " + price)
                        .orElse((ability.uses() == 1 ? "Once" : ability.uses() + " times") + " a fight")
                + ": " + of(ability);
    }

    String of(Perk perk) {
        List<String> parts = new ArrayList<>();
        perk.stats().forEach((stat, amount) -> parts.add("+" + amount + " " + stat.word()));
        if (perk.defence() > 0) {
            parts.add("+" + perk.defence() + " defence");
        }
        parts.addAll(EffectText.triggers(perk, content));
        perk.skill().map(id -> withTerms(content.get(Ability.class, id))).ifPresent(parts::add);
        return String.join(", ", parts);
    }
}
