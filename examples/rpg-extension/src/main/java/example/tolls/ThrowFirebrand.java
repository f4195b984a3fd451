package example.tolls;

import dev.stoa.api.content.Content;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.Strike;
import java.util.List;
import java.util.Optional;

/** Spends the hero's turn and a bundle of firewood on the first monster. The game shows the odds of the effect, and rolls them. */
record ThrowFirebrand(Camp.State state) implements FightAction<Camp.State> {
    private static final Strike STRIKE = Strike.of(150).withSure(true);

    /** No pack names this effect, so the extension need not list it among its subtypes. */
    private record Burn(Aim on) implements Effect {
        @Override
        public Optional<Blow> blow(Combatant user, Combatant reached, Battle battle) {
            return Optional.of(battle.strikeOdds(user, STRIKE, reached));
        }

        @Override
        public void apply(Combatant user, Combatant reached, EffectContext context) { // The blow is all that it does.
        }

        @Override
        public String forecast(Combatant user, Combatant reached, Battle battle) {
            return "";
        }

        @Override
        public String describe(Content content) {
            return STRIKE.percent() + "% damage that cannot be dodged";
        }

        @Override
        public double worth(Appraisal appraisal) {
            return appraisal.strike(STRIKE);
        }
    }

    @Override
    public String id() {
        return "throw";
    }

    @Override
    public String label() {
        return "Firebrand";
    }

    @Override
    public String detail() {
        return "Burns a bundle of firewood.";
    }

    @Override
    public Optional<String> refusal() {
        return state.whyNoFire();
    }

    @Override
    public List<Effect> effects() {
        return List.of(new Burn(Effect.Aim.TARGET));
    }

    /** A bot keeps its last bundle for a camp. */
    @Override
    public double worth(Appraisal appraisal) {
        return state.firewood() > 1 ? 0 : Double.NEGATIVE_INFINITY;
    }

    @Override
    public Camp.State perform(Camp.State state, FightContext context) {
        return state.burning(0);
    }
}
