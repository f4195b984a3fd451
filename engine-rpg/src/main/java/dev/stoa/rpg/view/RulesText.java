package dev.stoa.rpg.view;

import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.rpg.adventure.Adventure;
import dev.stoa.rpg.combat.Blow;
import dev.stoa.rpg.content.Condition;
import dev.stoa.rpg.content.Effect;
import dev.stoa.rpg.content.Perk;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.monsters.Monster;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts figures, effects and conditions into words. */
final class RulesText {
    private RulesText() {}

    static String range(int low, int high) {
        return low == high ? Integer.toString(low) : low + "-" + high;
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String capital(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    static String odds(Blow blow) {
        return blow.chance() + "% to hit, " + range(blow.min(), blow.max()) + " damage";
    }

    static String shortOdds(Blow blow) {
        return blow.chance() + "% " + range(blow.min(), blow.max());
    }

    static String meaning(Condition condition, int amount) {
        return switch (condition) {
            case CHILLED -> "deals " + amount + "% less";
            case SCORCHED -> amount + "% less defence";
            case PINNED -> amount + "% less dodge";
            case STUNNED -> "loses its turn";
            case POISONED -> "loses " + amount + "% health a round";
            case EXPOSED -> "takes " + amount + "% more";
            case GUARDING -> "takes " + amount + "% less";
            case SHIELDING -> "allies take " + amount + "% less";
            case EVASIVE -> "dodges " + amount + "% more";
            case EMPOWERED -> "deals " + amount + "% more";
            case TAUNTING -> "draws single blows";
        };
    }

    /** The conditions of a fighter, each with the rounds that it has left, and cut short if there are several. */
    static Text conditions(Fighter fighter) {
        Text text = Text.EMPTY;
        List<Condition> active = fighter.conditions().active();
        for (Condition condition : active) {
            int left = fighter.conditions().roundsLeft(condition);
            String word = active.size() > (fighter instanceof Monster ? 2 : 1) ? stem(condition) : condition.word();
            boolean welcome = condition.harmful() == (fighter instanceof Monster);
            text = text.then(" " + word + (left > 0 ? ":" + left : ""), welcome ? Style.GAIN : Style.WARNING);
        }
        return text;
    }

    private static String stem(Condition condition) {
        return switch (condition) {
            case CHILLED -> "chill";
            case SCORCHED -> "scorch";
            case PINNED -> "pin";
            case STUNNED -> "stun";
            case POISONED -> "poison";
            case EXPOSED -> "expose";
            case GUARDING -> "guard";
            case SHIELDING -> "shield";
            case EVASIVE -> "evade";
            case EMPOWERED -> "power";
            case TAUNTING -> "taunt";
        };
    }

    static String effects(Adventure game, List<Effect> effects) {
        return effects.isEmpty()
                ? "a pause"
                : effects.stream().map(effect -> effect(game, effect)).collect(Collectors.joining("; "));
    }

    static String effect(Adventure game, Effect effect) {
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
            return whom + " " + status.condition().word() + " (" + meaning(status.condition(), status.amount())
                    + ") for " + count(status.rounds(), "round");
        }
        return effect instanceof Effect.Summon summon
                ? "calls "
                        + game.setting()
                                .bestiary()
                                .species(summon.monster())
                                .kind()
                                .name()
                : "cleanses " + whom;
    }

    private static String extras(Effect.Damage damage) {
        return (damage.sure() ? ", never dodged" : "")
                + (damage.pierce() > 0 ? ", past " + damage.pierce() + "% of defence" : "")
                + (damage.leech() > 0 ? ", healing by " + damage.leech() + "% of it" : "");
    }

    static String perk(Adventure game, Perk perk) {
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
            parts.add(moment + ": " + effects(game, perk.effects()));
        }
        return String.join(", ", parts);
    }
}
