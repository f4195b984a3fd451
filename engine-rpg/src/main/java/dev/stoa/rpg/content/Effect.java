package dev.stoa.rpg.content;

import dev.stoa.api.value.Default;
import dev.stoa.api.value.Doc;
import dev.stoa.api.value.Range;
import dev.stoa.api.value.Ref;

/** One step of a move, an ability or a perk. Whoever dodges a step is spared the later ones. */
public sealed interface Effect {
    Aim on();

    /** Whom an effect reaches, seen from its user. The ally is the most wounded one, who may be the user. */
    enum Aim {
        TARGET,
        FOES,
        SELF,
        ALLY,
        ALLIES
    }

    @Doc("Strikes with the user's attack.")
    record Damage(
            @Doc("Whom it reaches.") @Default("target") Aim on,

            @Doc("The percentage of a plain attack's raw damage.") @Range(min = 1, max = 1000) @Default("100")
            int percent,

            @Doc("The percentage of defence that it ignores.") @Range(min = 0, max = 100) @Default("0")
            int pierce,

            @Doc("Whether it cannot be dodged.") @Default("false")
            boolean sure,

            @Doc("The percentage of the damage that heals the user.") @Range(min = 0, max = 100) @Default("0")
            int leech)
            implements Effect {
        public static final Damage PLAIN = new Damage(Aim.TARGET, 100, 0, false, 0);
    }

    @Doc("Restores health.")
    record Heal(
            @Doc("Whom it reaches.") @Default("self") Aim on,

            @Doc("The percentage of full health.") @Range(min = 1, max = 100)
            int percent)
            implements Effect {}

    @Doc("Restores a hero's magic.")
    record Refresh(
            @Doc("Whom it reaches.") @Default("self") Aim on,

            @Doc("The percentage of full magic.") @Range(min = 1, max = 100)
            int percent)
            implements Effect {}

    @Doc("Takes away a hero's magic.")
    record Drain(
            @Doc("Whom it reaches.") @Default("target") Aim on,

            @Doc("The percentage of full magic.") @Range(min = 1, max = 100)
            int percent)
            implements Effect {}

    @Doc("Gives a condition for some rounds.")
    record Status(
            @Doc("Whom it reaches.") @Default("target") Aim on,
            @Doc("The condition.") Condition condition,

            @Doc("Its strength, as a percentage. Stunned and taunting need none.")
            @Range(min = 0, max = 100)
            @Default("0")
            int amount,

            @Doc("How long it lasts. A hero's counts this round; a monster's starts with the next.")
            @Range(min = 1, max = 20)
            @Default("1")
            int rounds)
            implements Effect {}

    @Doc("Ends every harmful condition.")
    record Cleanse(@Doc("Whom it reaches.") @Default("self") Aim on) implements Effect {}

    @Doc("Calls a monster to a monster's side, if there is room. It pays no reward.")
    record Summon(
            @Doc("The monster, which comes at its own level.") @Ref(MonsterKind.class)
            String monster) implements Effect {
        @Override
        public Aim on() {
            return Aim.SELF;
        }
    }
}
