package dev.stoa.rpg.effects;

import dev.stoa.api.content.Content;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Ref;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.MonsterKind;
import dev.stoa.rpg.spi.Appraisal;
import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Effect;
import dev.stoa.rpg.spi.EffectContext;
import java.util.Optional;

@Doc("Calls a monster to a monster's side, if there is room. It pays no reward.")
public record Summon(
        @Doc("The monster, which comes at its own level.") @Ref(MonsterKind.class)
        String monster) implements Effect {

    @Override
    public void apply(Combatant user, Combatant reached, EffectContext context) {
        context.summon(monster);
    }

    @Override
    public String forecast(Combatant user, Combatant reached, Battle battle) {
        return battle.monsters().stream().filter(Combatant::standing).count() < Amounts.MOST_IN_A_SIDE
                ? "calls help"
                : "no room";
    }

    @Override
    public String describe(Content content) {
        return "calls " + content.get(MonsterKind.class, monster).name();
    }

    @Override
    public double worth(Appraisal appraisal) {
        return appraisal.minor();
    }

    @Override
    public Aim on() {
        return Aim.SELF;
    }

    @Override
    public Optional<String> whyUseless(boolean byHero, Content content) {
        return Optional.of("only a monster can summon").filter(any -> byHero);
    }
}
