package dev.stoa.rpg.formation;

import dev.stoa.rpg.spi.Combatant;
import dev.stoa.rpg.spi.FightDisplay;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The field in words, enough to play by without seeing it. */
record FieldWords(Battlefield field, FightDisplay display) {
    private static final int AMPLE = 200;

    String describe() {
        return Stream.of(true, false)
                .flatMap(ofHeroes -> field.side(ofHeroes).stream())
                .map(this::fighter)
                .collect(Collectors.joining("\n"));
    }

    private String fighter(Combatant fighter) {
        String name = (fighter.isHero() ? "" : field.indexOf(fighter) + 1 + " ") + fighter.name();
        if (!fighter.standing()) {
            return name + ": out of the fight.";
        }
        int loss = display.maxHealthLoss(fighter);
        String conditions = display.conditionsText(fighter, AMPLE).plain();
        return name + ", " + field.placeOf(fighter).words() + ": health " + fighter.health() + " of "
                + fighter.maxHealth() + (fighter.isHero() ? ", magic " + fighter.magic() : "")
                + (conditions.isEmpty() ? "" : "," + conditions)
                + (loss == 0 ? "" : ", may lose " + loss + (loss >= fighter.health() ? " and faint" : "")) + "."
                + intent(fighter);
    }

    private String intent(Combatant monster) {
        return monster.isHero()
                ? ""
                : display.intent(monster)
                        .map(intent -> " Next: " + intent.move() + ", " + intent.outcome() + aim(monster) + ".")
                        .orElse("");
    }

    private String aim(Combatant monster) {
        return field.threatOf(monster)
                .filter(field.liveThreats()::contains)
                .map(threat -> threat.from()
                                .map(row -> ", from the " + row.word() + " row")
                                .orElse("")
                        + (threat.pattern() == BlowPattern.NONE
                                ? ""
                                : (threat.pattern() == BlowPattern.HERO ? "; it follows " : "; it marks ")
                                        + field.marksOf(threat).stream()
                                                .map(this::mark)
                                                .collect(Collectors.joining(", ")))
                        + (threat.turns() ? "; it turns on whoever strikes it" : ""))
                .orElse("");
    }

    private String mark(Battlefield.Mark mark) {
        return (mark.ofHeroes() ? "" : "the monsters' ")
                + mark.place().words()
                + field.at(mark).map(fighter -> " (" + fighter.name() + ")").orElse("");
    }
}
