package dev.stoa.rpg.combat;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.rpg.content.Ability;
import dev.stoa.rpg.content.Amounts;
import dev.stoa.rpg.content.Moment;
import dev.stoa.rpg.content.Potion;
import dev.stoa.rpg.content.Rulebook;
import dev.stoa.rpg.content.Spell;
import dev.stoa.rpg.fighter.Fighter;
import dev.stoa.rpg.mechanics.MechanicSlot;
import dev.stoa.rpg.party.Hero;
import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.FightAction;
import dev.stoa.rpg.spi.FightContext;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** What the hero whose turn it is can do. The caller has checked that it is allowed, and ends the turn. */
public final class HeroActions {
    private final CombatRules rules;

    @Inject
    public HeroActions(CombatRules rules) {
        this.rules = rules;
    }

    public void attack(Fight fight, int target, Dice dice, Log log) {
        fight.remember(fight.memory().afterBlow(Optional.empty(), target));
        EffectResolver resolver = new EffectResolver(rules, fight, dice, log);
        CombatMessage message = new CombatMessage(log, () -> fight.hero().name() + " attacks");
        message.say(HeroBlows.attack(resolver, target, message) ? Style.PLAIN : Style.MUTED);
        resolver.settle();
    }

    public void cast(Fight fight, Spell spell, int target, Dice dice, Log log) {
        fight.remember(fight.memory().afterBlow(Optional.of(spell.id()), target));
        EffectResolver resolver = new EffectResolver(rules, fight, dice, log);
        CombatMessage message = new CombatMessage(log, () -> fight.hero().name() + " casts " + spell.name());
        message.say(HeroBlows.cast(resolver, spell, target, message) ? Style.SPECIAL : Style.MUTED);
        resolver.settle();
    }

    public void use(Fight fight, Ability ability, int target, Dice dice, Log log) {
        fight.remember(fight.memory().afterUse(fight.hero(), ability));
        play(
                fight,
                () -> "uses " + ability.name(),
                dice,
                log,
                (resolver, message) -> resolver.apply(
                        CombatActions.use(
                                fight.hero(), ability, fight.monsters().get(target)),
                        message));
    }

    /** The part of a potion that is not its stats. */
    public void use(Fight fight, Potion potion, Dice dice, Log log) {
        play(fight, () -> "uses " + potion.name(), dice, log, (resolver, message) -> {
            Fighter target = fight.sides().firstFoeOf(fight.hero());
            resolver.apply(fight.hero(), potion.effects(), target, message);
            resolver.noteAction(
                    CombatActions.of(ActionView.Kind.POTION, potion.id(), fight.hero(), target, potion.effects()),
                    List.of());
        });
    }

    /** An action of a mechanic. */
    public void perform(Fight fight, MechanicSlot.Offer<FightAction<?>, FightContext> offer, Dice dice, Log log) {
        play(fight, offer.action()::narration, dice, log, (resolver, message) -> resolver.perform(offer, message));
    }

    private void play(
            Fight fight,
            Supplier<String> phrase,
            Dice dice,
            Log log,
            BiConsumer<EffectResolver, CombatMessage> action) {
        EffectResolver resolver = new EffectResolver(rules, fight, dice, log);
        CombatMessage message = new CombatMessage(log, () -> fight.hero().name() + " " + phrase.get());
        action.accept(resolver, message);
        message.say(Style.SPECIAL);
        resolver.settle();
    }

    public void guard(Fight fight, Dice dice, Log log) {
        Hero hero = fight.hero();
        Rulebook book = rules.rulebook();
        hero.conditions().add(rules.condition(book.guardCondition()), book.guard(), 1);
        CombatMessage message = new CombatMessage(log, () -> hero.name() + " guards").about(hero);
        EffectResolver resolver = new EffectResolver(rules, fight, dice, log);
        new FightChanges(resolver, hero, Cause.NONE, message)
                .restoreMagic(hero, Amounts.percent(hero.maxMagic(), book.guardMagic()));
        message.say(Style.PLAIN);
        resolver.noteAction(CombatActions.guard(fight), List.of());
        resolver.trigger(Moment.GUARD, hero, fight.sides().firstFoeOf(hero));
        fight.sides().foesOf(hero).stream()
                .filter(Fighter::standing)
                .forEach(foe -> resolver.trigger(Moment.FOE_GUARD, foe, hero));
    }

    /** It takes no turn. */
    public void giveWay(Fight fight, int hero) {
        fight.order().bringForward(hero);
    }

    public void flee(Fight fight, Dice dice, Log log) {
        int chance = rules.rulebook().flee();
        if (dice.chance(chance)) {
            fight.flee();
        } else {
            log.say(Style.WARNING, () -> fight.hero().name() + " finds no way out (" + chance + "% chance).");
        }
    }
}
