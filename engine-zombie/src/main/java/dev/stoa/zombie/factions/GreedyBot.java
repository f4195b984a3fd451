package dev.stoa.zombie.factions;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Hint;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Position;
import dev.stoa.zombie.factions.view.PlacingMenu;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.view.VillageText;
import java.util.Collections;
import java.util.Comparator;

/**
 * Takes what gives it the best lead once the coming round is played, as the forecast shows it. It waits only if no tool would do better, and
 * has no thought for the tools of the others or for later rounds. While there is no round to look at, it places at random.
 */
final class GreedyBot implements Bot {
    @Override
    public String choose(Game game, Dice dice) {
        Contest contest = ((FactionsGame) game).contest();
        Position position = ((FactionsGame) game).position();
        return position.isPlacing()
                ? dice.pick(game.actions()).id()
                : contest.rulesAt(position).id(best(contest, position));
    }

    private static Decision best(Contest contest, Position position) {
        return Collections.max(
                contest.decisions(position),
                Comparator.comparingInt(decision -> leadAfter(contest, position, decision)));
    }

    private static int leadAfter(Contest contest, Position position, Decision decision) {
        return contest.lead(
                contest.rulesAt(position).after(position.village(), decision), contest.seatToMove(position));
    }

    /** A person who asks gets a better place than the bot would take, and the reason for a tool. */
    @Override
    public Hint hint(Game game, Dice dice) {
        Contest contest = ((FactionsGame) game).contest();
        Position position = ((FactionsGame) game).position();
        if (position.isPlacing()) {
            int place = Collections.max(
                    contest.emptyPlaces(position),
                    Comparator.comparingInt(empty ->
                            contest.lead(contest.firstBlows(contest.withPlaced(position, empty)), game.seatToMove())));
            return new Hint(
                    PlacingMenu.action(place).id(),
                    "Place " + (place + 1) + ". Stand behind an enemy, and in front of a friend.");
        }
        Decision best = best(contest, position);
        int gain = leadAfter(contest, position, best) - leadAfter(contest, position, Decision.WAIT);
        Action action = VillageText.action(contest.rulesAt(position), position.village(), best);
        return new Hint(
                action.id(),
                gain == 0
                        ? "Wait. No tool gains on your strongest rival in this round."
                        : action.label() + ". It gains " + gain + " health on your strongest rival in this round.");
    }
}
