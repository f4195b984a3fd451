package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import java.util.Optional;

/** The party's free step of a round, to a place beside the hero. An ally who stands there changes places with them. */
record StepAction(Battlefield field, Combatant hero, Place to) implements FightAction<FormationState> {
    private String direction() {
        int down = to.lane() - field.placeOf(hero).lane();
        return down < 0 ? "up" : down > 0 ? "down" : to.row() == FieldRow.FRONT ? "forward" : "back";
    }

    @Override
    public String id() {
        return "step:" + direction();
    }

    @Override
    public String group() {
        return "Step";
    }

    @Override
    public String label() {
        return direction()
                + field.at(true, to).map(ally -> ", for " + ally.name()).orElse("");
    }

    @Override
    public Optional<Character> key() {
        return Optional.of(direction().charAt(0));
    }

    @Override
    public String costLabel() {
        return "free";
    }

    @Override
    public String detail() {
        return "It takes no turn. The party has one step in a round.";
    }

    @Override
    public String narration() {
        return field.at(true, to)
                .map(ally -> "changes places with " + ally.name())
                .orElse("steps " + direction());
    }

    @Override
    public boolean takesTurn() {
        return false;
    }

    @Override
    public Optional<String> refusal() {
        return field.state().stepped() ? Optional.of("used this round") : Optional.empty();
    }

    /** A step that gains next to nothing is better kept, since a push or a pull may yet call for one. */
    @Override
    public double worth(Appraisal appraisal) {
        return -0.05 * appraisal.averageTurn();
    }

    @Override
    public FormationState perform(FormationState state, FightContext context) {
        context.signal(Signals.STEP, hero, field.standing(false).get(0));
        field.at(true, to).ifPresent(ally -> context.signal(Signals.SWAP, hero, ally));
        return field.moved(hero, to).state().withStepped(true);
    }
}
