package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A push or a pull, which takes the turn and some nerve. */
record ShoveAction(
        FormationRules rules,
        Battlefield field,
        Combatant hero,
        Combatant monster,
        String group,
        Displacement effect,
        String detail)
        implements FightAction<FormationState> {
    static ShoveAction push(FormationRules rules, Battlefield field, Combatant hero, Combatant monster) {
        return new ShoveAction(
                rules,
                field,
                hero,
                monster,
                "Push",
                new FormationPush(Effect.Aim.TARGET, rules.push()),
                "Knocks it into the back row for this round. It cannot be moved in the next.");
    }

    static ShoveAction pull(FormationRules rules, Battlefield field, Combatant hero, Combatant monster) {
        return new ShoveAction(
                rules,
                field,
                hero,
                monster,
                "Pull",
                new FormationPull(Effect.Aim.TARGET, rules.pull()),
                "Drags it into the front row near this hero, for this round. It cannot be moved in the next.");
    }

    private int number() {
        return field.indexOf(monster) + 1;
    }

    @Override
    public String id() {
        return group.toLowerCase(Locale.ROOT) + ":" + number();
    }

    @Override
    public String label() {
        return monster.name();
    }

    @Override
    public Optional<Character> key() {
        return Optional.of(Character.forDigit(number(), 10));
    }

    @Override
    public String costLabel() {
        return Nerve.price(rules.moveCost());
    }

    @Override
    public List<Effect> effects() {
        return List.of(effect);
    }

    @Override
    public Optional<Combatant> target() {
        return Optional.of(monster);
    }

    @Override
    public Optional<String> refusal() {
        if (effect instanceof FormationPush && !field.isExposed(hero)) {
            return Optional.of("front row only");
        }
        return Nerve.refusal(field.state(), rules.moveCost())
                .or(() -> effect.moves(field, hero, monster)
                        ? Optional.empty()
                        : Optional.of(
                                monster.isBoss()
                                        ? "too heavy"
                                        : field.unitOf(monster).cooldown() > 0 ? "just moved" : "already there"));
    }

    @Override
    public double worth(Appraisal appraisal) {
        return Nerve.worth(field.state(), -rules.moveCost(), appraisal);
    }

    @Override
    public FormationState perform(FormationState state, FightContext context) {
        return Nerve.add(state, -rules.moveCost(), rules);
    }
}
