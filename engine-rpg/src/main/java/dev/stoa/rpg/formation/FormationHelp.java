package dev.stoa.rpg.formation;

import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.rpg.spi.Combatant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Teaches the rules: a tip for each turn of the first fights, and a page for later. */
record FormationHelp(FormationRules rules, Battlefield field) {
    private static final int FIGHTS_WITH_TIPS = 2;

    static View page(FormationRules rules) {
        return Split.rows(
                section(
                        "Places",
                        "Each side has a front row and a back row, in three lanes. A blade needs its holder in the front row, and reaches only the front row. Bows and spells reach anyone. If a front row is empty, the row behind counts as the front."),
                section(
                        "Marks",
                        "!1 marks a place that monster 1 will strike when the heroes have all acted. Whoever stands there then is hit, even a monster. A ! stays where it is. An @ follows its hero. A ? turns on whoever strikes that monster, so the last to strike it takes its blow. Most moves need their monster in one row, and are foiled in the other. v lists each monster's moves, and i and v the conditions for which a * stands."),
                section(
                        "Step, push and pull",
                        "Once in a round, the hero whose turn it is may step to a neighbouring place for free, or change places with an ally there. w lets another hero act first. A push knocks a monster into the back row, and a pull drags one into the front row, as near to the hero's lane as there is room. Each takes the turn, and costs "
                                + Nerve.price(rules.moveCost())
                                + ". The monster walks back when the next round begins, and cannot be moved in that one. Nobody can move a boss, and its blow at one place fills the whole lane."),
                section(
                        "Attack and guard",
                        (rules.shaken().isPresent()
                                        ? "A plain attack shakes its target, whose blow is then weaker. A second attack does not add to that, and nor does ice. "
                                        : "")
                                + "No hero can guard in two rounds running."),
                section(
                        "Spells",
                        "Spells of some elements spread from their target: to the rest of its row, or to the other row, even if the target dodges. The list of spells says which."),
                section(
                        "Nerve",
                        "A fight starts with " + rules.nerve() + ", and the party can hold " + rules.mostNerve()
                                + ". It earns 1 when a blow is made and reaches no hero (a foiled one earns none), when a hero guards on a mark, and when a monster falls. Skills cost nerve, and can be used again and again."),
                section(
                        "Winning",
                        "The last monster of a band strikes what it has marked, and then gives up. So choose which two to fell. A boss never gives up, but its escort does when it falls."));
    }

    private static View section(String title, String words) {
        return new Panel(title, Text.of(words));
    }

    boolean isTeaching() {
        return field.state().fights() < FIGHTS_WITH_TIPS;
    }

    /** What helps most in this turn; or else one of the other rules, in turn. Each fits one line of the smallest screen. */
    String tip(Combatant hero) {
        List<String> tips = new ArrayList<>();
        Optional<Threat> aimedAtHero = field.liveThreats().stream()
                .filter(threat -> field.struckBy(threat).contains(hero))
                .findFirst();
        if (aimedAtHero.isPresent() && !field.state().stepped()) {
            return explain(aimedAtHero.get());
        }
        if (field.state().nerve() >= rules.moveCost()) {
            field.liveThreats().forEach(threat -> answerTo(threat, hero).ifPresent(tips::add));
        }
        if (rules.shaken().isPresent()) {
            tips.add("The first Attack on a monster in a round weakens its blow.");
        }
        if (aimedAtHero.isPresent() && field.unitOf(hero).cooldown() == 0) {
            tips.add("No step is left. Guard on a mark: it hurts less, and earns nerve.");
        }
        if (tips.isEmpty() || field.battle().round() > 1) {
            tips.addAll(List.of(
                    "The last monster strikes and then gives up, so choose which two to fell.",
                    "A blow that finds no hero earns nerve, for skills. h has all the rules.",
                    "Blades reach only the front row. Spells and bows reach anyone."));
        }
        return tips.get((field.battle().round() - 1 + field.indexOf(hero)) % tips.size());
    }

    private static String explain(Threat threat) {
        String monster = "monster " + (threat.monster() + 1);
        if (threat.pattern() == BlowPattern.HERO) {
            return threat.label() + " follows this hero. Guard, or foil " + monster + " with a Push or a Pull.";
        }
        return threat.label() + " marks where " + monster + " will strike"
                + (threat.turns() ? ". It turns on whoever hits it." : ". One Step in a round is free.");
    }

    private Optional<String> answerTo(Threat threat, Combatant hero) {
        Combatant monster = field.side(false).get(threat.monster());
        int number = threat.monster() + 1;
        if (monster.isBoss()
                || field.unitOf(monster).cooldown() > 0
                || (threat.pattern() != BlowPattern.NONE
                        && field.struckBy(threat).stream().noneMatch(Combatant::isHero))) {
            return Optional.empty();
        }
        if (field.marksOf(threat)
                .contains(new Battlefield.Mark(
                        false, new Place(field.placeOf(hero).lane(), FieldRow.FRONT)))) {
            return Optional.of("Pull another monster onto the mark " + threat.label() + ", and it takes that blow.");
        }
        return threat.from()
                .filter(row -> row == FieldRow.BACK || field.isExposed(hero))
                .map(row -> "The move of monster " + number + " needs the " + row.word() + " row. A "
                        + (row == FieldRow.FRONT ? "Push" : "Pull") + " foils it.");
    }
}
