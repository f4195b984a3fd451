package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import java.util.List;
import java.util.Optional;

/** How far the heroes' blows reach. Blades need both fighters exposed, while bows and spells reach anyone. */
record Reach(FormationRules rules, Battlefield field) {
    boolean usesBlade(ActionView action) {
        return switch (action.kind()) {
            case ATTACK -> !rules.hasBow(action.user());
            case ABILITY ->
                !rules.skill(action.id()).ranged()
                        && !rules.hasBow(action.user())
                        && action.effects().stream().anyMatch(Effect::usesAttack);
            default -> false;
        };
    }

    Optional<String> refusal(ActionView action) {
        boolean inFront = field.isExposed(action.user());
        if ((inFront && field.isExposed(action.target())) || !usesBlade(action)) {
            return Optional.empty();
        }
        if (!inFront) {
            return Optional.of("front row only");
        }
        boolean aimed = action.kind() == ActionView.Kind.ATTACK
                || action.effects().stream().anyMatch(effect -> effect.on() == Effect.Aim.TARGET);
        return aimed ? Optional.of("out of reach") : Optional.empty();
    }

    /** An ability's pattern spreads what is aimed at its target, and a blade that is swung at all foes misses those behind. */
    List<? extends Combatant> targets(ActionView ability, Effect effect, List<? extends Combatant> usual) {
        BlowPattern pattern = rules.skill(ability.id()).pattern();
        if (effect.on() == Effect.Aim.TARGET) {
            Place centre = field.placeOf(ability.target());
            return pattern == BlowPattern.PLACE
                    ? usual
                    : field.standing(false).stream()
                            .filter(monster -> pattern.covers(centre, field.placeOf(monster)))
                            .toList();
        }
        return usesBlade(ability) ? usual.stream().filter(field::isExposed).toList() : usual;
    }
}
