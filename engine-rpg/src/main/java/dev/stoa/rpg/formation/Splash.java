package dev.stoa.rpg.formation;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import dev.stoa.rpg.spi.SpellView;
import java.util.List;
import java.util.Optional;

/** The part of a spell that spreads to the monsters around its target. Its element says how. */
record Splash(SpellView spell, int percent, List<? extends Combatant> victims) implements Effect {
    static Optional<Splash> of(FormationRules rules, Battlefield field, ActionView cast) {
        return cast.user().spells().stream()
                .filter(spell -> spell.id().equals(cast.id()))
                .findFirst()
                .flatMap(spell -> Optional.ofNullable(rules.elements().get(spell.element()))
                        .map(spread -> {
                            FieldRow row = field.placeOf(cast.target()).row();
                            return new Splash(
                                    spell,
                                    spread.percent(),
                                    field.standing(false).stream()
                                            .filter(other -> !other.equals(cast.target())
                                                    && (field.placeOf(other).row() == row) == spread.sameRow())
                                            .toList());
                        }));
    }

    @Override
    public Aim on() {
        return Aim.TARGET;
    }

    @Override
    public Optional<Blow> blow(Combatant user, Combatant reached, Battle battle) {
        Blow whole = battle.spellOdds(user, spell, reached);
        int raw = (int) ((long) whole.maxRaw() * percent / 100);
        return Optional.of(whole.withChance(100).withRaw(raw, raw));
    }

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.say(reached, () -> "as the spell spreads");
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return "";
    }

    @Override
    public String describe(Content content) {
        return percent + "% of the spell's damage";
    }

    /** For all its victims together. Only some of it falls on a monster that the party means to fell. */
    @Override
    public double worth(Appraisal appraisal) {
        return 0.7 * victims.size() * percent / 100 * appraisal.averageTurn();
    }
}
