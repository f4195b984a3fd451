package dev.stoa.zombie.factions.view;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Log;
import dev.stoa.api.view.Style;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Position;
import dev.stoa.zombie.kind.Kind;
import dev.stoa.zombie.ring.AttackListener;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageRules;
import dev.stoa.zombie.village.view.VillageText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells of each turn. The ring shows every blow beforehand, so the log has only those that fell or turn someone, and the sums. */
public record FactionsNarrator(Contest contest, Log log) {
    public void placed(Position before, int place) {
        Kind kind = contest.kindOf(contest.seatToMove(before));
        log.say(
                kind.style(),
                () -> kind.name() + " puts " + VillageRules.USUAL_NAMES.get(place) + " in place " + (place + 1) + ".");
    }

    public void decided(Position before, Decision decision, Action action, Position after) {
        Kind kind = contest.kindOf(contest.seatToMove(before));
        log.say(
                kind.style(),
                () -> kind.name() + (decision.tool().isEmpty() ? " waits." : ": " + action.label() + "."));
        VillageText.tellFall(contest.rulesAt(before), decision, after.village(), log);
        tellWhoComesAndGoes(before.village(), after.village());
    }

    /** Shows the ring as all the tools have left it, and gives the listener for the round's attacks. */
    public AttackListener roundBegins(Position due) {
        log.animate(() -> new FactionsScene(contest, due).scene(false));
        AttackListener everyBlow = VillageText.narrator(contest.rulesAt(due), log);
        return (attacker, before, after) -> {
            if (!after.isAlive() || !after.kind().equals(before.kind())) {
                everyBlow.attacked(attacker, before, after);
            }
        };
    }

    public void roundEnded(Position due, Position after) {
        tellWhoComesAndGoes(due.village(), after.village());
        log.say(
                Style.STRONG,
                () -> "After round " + after.village().round() + ": " + healths(contest, after.village()) + ".");
    }

    private void tellWhoComesAndGoes(Village before, Village after) {
        for (int seat = 0; log.listening() && seat < Contest.SEATS.size(); seat++) {
            boolean isIn = contest.health(after, seat) > 0;
            String name = contest.kindOf(seat).name();
            if (isIn != (contest.health(before, seat) > 0)) {
                log.say(Style.WARNING, () -> name + (isIn ? " is back in the game." : " has nobody left."));
            }
        }
    }

    /** Such as {@code Good 130, Bad 110, Zombie 95}. */
    private static String healths(Contest contest, Village village) {
        return IntStream.range(0, Contest.SEATS.size())
                .mapToObj(seat -> contest.kindOf(seat).name() + " " + contest.health(village, seat))
                .collect(Collectors.joining(", "));
    }

    public static String ending(Contest contest, Village village) {
        List<Integer> leaders = contest.leaders(village);
        String names = leaders.stream().map(seat -> contest.kindOf(seat).name()).collect(Collectors.joining(" and "));
        int health = contest.health(village, leaders.get(0));
        if (leaders.size() > 1) {
            return names + " draw, with " + health + " health each.";
        }
        return contest.hasOneKind(village)
                ? names + " wins: no other kind is left."
                : names + " wins with " + health + " health, " + contest.lead(village, leaders.get(0))
                        + " more than the next.";
    }
}
