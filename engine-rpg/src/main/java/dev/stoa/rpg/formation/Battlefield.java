package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.Battle;
import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A fight with its formation: who stands where, and whom each move would hit. Immutable. */
record Battlefield(FormationState state, Battle battle) {
    /** A place of one side. */
    record Mark(boolean ofHeroes, Place place) {}

    /** Nothing if the scenario has no formation. */
    static Optional<Battlefield> of(Battle battle) {
        return battle.state(FormationState.class).map(state -> new Battlefield(state, battle));
    }

    List<? extends Combatant> side(boolean ofHeroes) {
        return ofHeroes ? battle.heroes() : battle.monsters();
    }

    List<? extends Combatant> standing(boolean ofHeroes) {
        return side(ofHeroes).stream().filter(Combatant::standing).toList();
    }

    int indexOf(Combatant fighter) {
        return side(fighter.isHero()).indexOf(fighter);
    }

    /** A monster that has just been summoned has no unit until the mechanic hears of it. */
    FormationState.Unit unitOf(Combatant fighter) {
        List<FormationState.Unit> units = state.side(fighter.isHero());
        int index = Math.max(0, indexOf(fighter));
        return index < units.size() ? units.get(index) : FormationState.Unit.at(new Place(index, FieldRow.FRONT));
    }

    Place placeOf(Combatant fighter) {
        return unitOf(fighter).place();
    }

    /** The fainted take up no place. */
    Optional<Combatant> at(boolean ofHeroes, Place place) {
        for (Combatant fighter : side(ofHeroes)) {
            if (fighter.standing() && placeOf(fighter).equals(place)) {
                return Optional.of(fighter);
            }
        }
        return Optional.empty();
    }

    /** Whether a fighter is in the front row, or in a back row that has nobody in front of it. Only they can strike with blades, and be struck by them. */
    boolean isExposed(Combatant fighter) {
        if (placeOf(fighter).row() == FieldRow.FRONT) {
            return true;
        }
        for (Combatant ally : side(fighter.isHero())) {
            if (ally.standing() && placeOf(ally).row() == FieldRow.FRONT) {
                return false;
            }
        }
        return true;
    }

    /** The place of the same row that is nearest to one, and has nobody else in it. A row has room for a whole side. */
    Place freePlace(Combatant fighter, Place wanted) {
        List<Place> taken = standing(fighter.isHero()).stream()
                .filter(other -> !other.equals(fighter))
                .map(this::placeOf)
                .toList();
        return Place.ALL.stream()
                .filter(place -> place.row() == wanted.row() && !taken.contains(place))
                .min(Comparator.comparingInt(wanted::stepsTo).thenComparingInt(placeOf(fighter)::stepsTo))
                .orElseThrow();
    }

    Battlefield with(FormationState next) {
        return new Battlefield(next, battle);
    }

    Battlefield with(Combatant fighter, UnaryOperator<FormationState.Unit> change) {
        List<FormationState.Unit> units = side(fighter.isHero()).stream()
                .map(each -> each.equals(fighter) ? change.apply(unitOf(each)) : unitOf(each))
                .toList();
        return with(state.withSide(fighter.isHero(), units));
    }

    /** Moves a fighter. Whoever stands there takes the place that it leaves. */
    Battlefield moved(Combatant fighter, Place to) {
        Place from = placeOf(fighter);
        return at(fighter.isHero(), to)
                .map(other -> put(other, from))
                .orElse(this)
                .put(fighter, to);
    }

    private Battlefield put(Combatant fighter, Place place) {
        return with(fighter, unit -> unit.movedTo(place));
    }

    Optional<Threat> threatOf(Combatant monster) {
        int index = indexOf(monster);
        for (Threat threat : state.threats()) {
            if (threat.monster() == index) {
                return Optional.of(threat);
            }
        }
        return Optional.empty();
    }

    /** The row that a monster's move needs, if the monster is not in it. */
    Optional<FieldRow> missedRow(Combatant monster) {
        return threatOf(monster)
                .flatMap(Threat::from)
                .filter(row -> row != placeOf(monster).row());
    }

    /** The places that a monster's move covers, from the monsters' side to the heroes' back row. A shot ends at the first fighter. */
    List<Mark> marksOf(Threat threat) {
        Combatant monster = battle.monsters().get(threat.monster());
        Place centre = centreOf(threat);
        List<Mark> marks = new ArrayList<>();
        threat.ownLanes().stream()
                .map(lane -> new Place(lane, FieldRow.FRONT))
                .filter(place -> !place.equals(placeOf(monster)))
                .forEach(place -> marks.add(new Mark(false, place)));
        for (Place place : Place.ALL) {
            if (threat.pattern().covers(centre, place)) {
                marks.add(new Mark(true, place));
            }
        }
        for (int i = 0; threat.pattern() == BlowPattern.SHOT && i < marks.size(); i++) {
            if (stopsAShot(marks.get(i))) {
                return marks.subList(0, i + 1);
            }
        }
        return marks;
    }

    private boolean stopsAShot(Mark mark) {
        return side(mark.ofHeroes()).stream()
                .anyMatch(fighter -> drawsFire(fighter) && placeOf(fighter).equals(mark.place()));
    }

    /** One whom an earlier move of this round has felled still counts, so that no blow lands where it was not marked. */
    private boolean drawsFire(Combatant fighter) {
        return fighter.standing() || unitOf(fighter).justFell();
    }

    /** A blow at one place or one hero turns to a hero who taunts. */
    Place centreOf(Threat threat) {
        if (threat.pattern() == BlowPattern.PLACE || threat.pattern() == BlowPattern.HERO) {
            for (Combatant hero : battle.heroes()) {
                if (drawsFire(hero) && hero.hasModifier(Modifier.DRAWS_BLOWS)) {
                    return placeOf(hero);
                }
            }
        }
        return threat.pattern() == BlowPattern.HERO ? placeOf(battle.heroes().get(threat.hero())) : threat.centre();
    }

    Optional<Combatant> at(Mark mark) {
        return at(mark.ofHeroes(), mark.place());
    }

    /** Those of either side who stand on a move's marks. */
    List<Combatant> struckBy(Threat threat) {
        List<Combatant> struck = new ArrayList<>(Place.LANES);
        marksOf(threat).forEach(mark -> at(mark).ifPresent(struck::add));
        return struck;
    }

    /** The moves that will be made as things stand. */
    List<Threat> liveThreats() {
        return state.threats().stream()
                .sorted(Comparator.comparingInt(Threat::monster))
                .filter(threat -> {
                    Combatant monster = battle.monsters().get(threat.monster());
                    return monster.standing() && !battle.isFoiled(monster);
                })
                .toList();
    }

    boolean isMarked(Combatant fighter) {
        return liveThreats().stream().anyMatch(threat -> struckBy(threat).contains(fighter));
    }
}
