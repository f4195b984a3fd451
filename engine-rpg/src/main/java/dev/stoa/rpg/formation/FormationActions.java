package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a formation lets the hero whose turn it is do. */
record FormationActions(FormationRules rules, Battlefield field, Combatant hero) {
    List<FightAction<FormationState>> all() {
        List<FightAction<FormationState>> actions = new ArrayList<>();
        Place from = field.placeOf(hero);
        Place.ALL.stream()
                .filter(to -> to.stepsTo(from) == 1)
                .sorted(Comparator.comparingInt(Place::lane))
                .forEach(to -> actions.add(new StepAction(field, hero, to)));
        List<? extends Combatant> monsters = field.standing(false);
        monsters.forEach(monster -> actions.add(ShoveAction.push(rules, field, hero, monster)));
        monsters.forEach(monster -> actions.add(ShoveAction.pull(rules, field, hero, monster)));
        actions.add(new Hold(rules, field.state()));
        return actions;
    }

    /** It is always allowed, so that a hero who can reach nobody has something to do. */
    private record Hold(FormationRules rules, FormationState state) implements FightAction<FormationState> {
        @Override
        public String id() {
            return "hold";
        }

        @Override
        public String label() {
            return "Hold back";
        }

        @Override
        public Optional<Character> key() {
            return Optional.of('b');
        }

        @Override
        public String costLabel() {
            return "+1 nerve";
        }

        @Override
        public String detail() {
            return "Gives up the turn, and earns 1 nerve.";
        }

        @Override
        public String narration() {
            return "holds back, for 1 nerve";
        }

        @Override
        public double worth(Appraisal appraisal) {
            return Nerve.worth(state, 1, appraisal);
        }

        @Override
        public FormationState perform(FormationState state, FightContext context) {
            return Nerve.add(state, 1, rules);
        }
    }
}
