package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.ActionView;
import dev.stoa.rpg.spi.Blow;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.ConditionEntry;
import dev.stoa.rpg.spi.FightContext;
import dev.stoa.rpg.spi.FightEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What a formation makes of the events of a fight. */
record FormationEvents(FormationRules rules, MonsterPlanner planner) {
    Battlefield on(FightEvent event, Battlefield field, FightContext context) {
        if (event instanceof FightEvent.Started) {
            return lineUp(field);
        }

        // After an action, its triggers may yet bring help.
        if (field.standing(false).isEmpty() || (!(event instanceof FightEvent.Acted) && isBeaten(field))) {
            // As a round starts, the marks are those of the last one.
            giveUp(field, event instanceof FightEvent.RoundStarted ? List.of() : field.liveThreats(), context);
            return field;
        }
        if (event instanceof FightEvent.RoundStarted) {
            field.standing(true)
                    .forEach(hero -> context.signal(
                            Signals.roundIn(field.placeOf(hero).row()),
                            hero,
                            field.standing(false).get(0)));
            return field.with(field.state().withStepped(false).withEachUnit(FormationState.Unit::inNextRound));
        }
        if (event instanceof FightEvent.MovesPlanned) {
            return plan(field, context);
        }
        if (event instanceof FightEvent.Joined joined) {
            return planner.admit(field, joined.monster());
        }
        if (event instanceof FightEvent.Hit hit) {
            return afterHit(field, hit);
        }
        if (event instanceof FightEvent.Fainted fall && !fall.fighter().isHero()) {
            return earn(field, fall.fighter(), "is down", context);
        }
        if (event instanceof FightEvent.Acted acted) {
            return acted.action().user().isHero()
                    ? afterHero(field, acted.action(), context)
                    : afterMonster(field, acted, context);
        }
        return field;
    }

    /** Each fighter has a lane to itself. Heroes who fight from afar start at the back, and monsters in the row of their first move. */
    private Battlefield lineUp(Battlefield field) {
        Function<Combatant, FieldRow> row = fighter -> fighter.isHero()
                ? (fightsFromAfar(fighter) ? FieldRow.BACK : FieldRow.FRONT)
                : planner.rowFor(fighter, field.battle()).orElse(FieldRow.FRONT);
        Function<Boolean, List<FormationState.Unit>> units = ofHeroes -> field.side(ofHeroes).stream()
                .map(fighter -> FormationState.Unit.at(new Place(field.indexOf(fighter), row.apply(fighter))))
                .toList();
        return field.with(new FormationState(
                units.apply(true),
                units.apply(false),
                List.of(),
                Math.min(rules.nerve(), rules.mostNerve()),
                false,
                field.state().fights()));
    }

    private boolean fightsFromAfar(Combatant hero) {
        return rules.hasBow(hero) || (!hero.spells().isEmpty() && hero.maxMagic() > 2L * hero.minDamage());
    }

    private Battlefield plan(Battlefield before, FightContext context) {
        Battlefield field = planner.plan(before);
        for (Combatant monster : field.standing(false)) {
            Place place = field.placeOf(monster);
            if (context.round() > 1 && !place.equals(before.placeOf(monster))) {
                context.say(
                        monster,
                        () -> place.row() == before.placeOf(monster).row()
                                ? "steps aside"
                                : "goes to the " + place.row().word() + " row");
            }
        }
        return field;
    }

    /** One monster alone would be no threat to a party that can step aside, so it is beaten. So is the escort of a fallen boss. */
    private static boolean isBeaten(Battlefield field) {
        List<? extends Combatant> all = field.side(false);
        List<? extends Combatant> standing = field.standing(false);
        return !field.standing(true).isEmpty()
                && (all.stream().anyMatch(Combatant::isBoss)
                        ? standing.stream().noneMatch(Combatant::isBoss)
                        : standing.size() == 1 && all.size() > 1);
    }

    /** The beaten first strike the places that they have marked, so that the last round is no formality. */
    private static void giveUp(Battlefield field, List<Threat> stillToCome, FightContext context) {
        stillToCome.stream()
                .filter(threat -> threat.pattern() != BlowPattern.NONE)
                .forEach(threat -> context.grantExtraMove(context.monsters().get(threat.monster())));
        field.standing(false).forEach(context::surrender);
    }

    private static Battlefield afterHit(Battlefield field, FightEvent.Hit hit) {
        return field.with(hit.target(), unit -> unit.withHurt(Math.min(Blow.MAX_DAMAGE, unit.hurt() + hit.damage())));
    }

    private Battlefield afterHero(Battlefield before, ActionView action, FightContext context) {
        Battlefield field = before.with(before.state().withEachUnit(unit -> unit.withHurt(0)));
        Combatant hero = action.user();
        Combatant target = action.target();
        switch (action.kind()) {
            case ATTACK ->
                rules.shaken()
                        .filter(shaken -> target.standing()
                                && context.content()
                                        .find(ConditionEntry.class, shaken.condition())
                                        .isPresent())
                        .ifPresent(shaken -> context.inflict(target, shaken.condition(), shaken.amount(), 1));
            case SPELL ->
                Splash.of(rules, field, action).ifPresent(splash -> splash.victims()
                        .forEach(other -> context.use(hero, List.of(splash), other)));
            case ABILITY -> {
                context.signal(
                        Signals.SKILL,
                        hero,
                        target.standing() ? target : field.standing(false).get(0));
                field = field.with(
                        Nerve.add(field.state(), -rules.skill(action.id()).cost(), rules));
            }
            case GUARD ->
                field = (field.isMarked(hero) ? earn(field, hero, "stands firm", context) : field)
                        .with(hero, FormationState.Unit::coolingDown);
            default -> {}
        }
        return turnIfProvoked(field, action, context);
    }

    private Battlefield turnIfProvoked(Battlefield field, ActionView action, FightContext context) {
        Battlefield turned = planner.provoke(field, action);
        if (!turned.state().threats().equals(field.state().threats())) {
            context.say(action.target(), () -> "turns on " + action.user().name());
        }
        return turned;
    }

    private Battlefield afterMonster(Battlefield before, FightEvent.Acted acted, FightContext context) {
        Combatant monster = acted.action().user();
        Optional<Threat> missed = before.threatOf(monster)
                .filter(threat -> threat.pattern() != BlowPattern.NONE
                        && acted.reached().stream().noneMatch(Combatant::isHero));
        Battlefield field = before.with(before.state().withoutThreatOf(before.indexOf(monster)));
        for (Combatant struck : acted.reached()) {
            field = struck.standing() ? field : field.with(struck, FormationState.Unit::fallen);
        }
        missed.ifPresent(threat -> context.signal(Signals.MISS, context.heroes().get(threat.hero()), monster));
        return missed.isPresent() ? earn(field, monster, "has missed the party", context) : field;
    }

    private Battlefield earn(Battlefield field, Combatant fighter, String why, FightContext context) {
        FormationState richer = Nerve.add(field.state(), 1, rules);
        if (richer.nerve() > field.state().nerve()) {
            context.say(fighter, () -> why + ", +1 nerve");
        }
        return field.with(richer);
    }
}
