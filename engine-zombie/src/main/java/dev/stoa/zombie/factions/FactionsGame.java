package dev.stoa.zombie.factions;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Action;
import dev.stoa.api.game.Game;
import dev.stoa.api.game.Log;
import dev.stoa.api.game.Metrics;
import dev.stoa.api.game.Outcome;
import dev.stoa.api.game.Snapshot;
import dev.stoa.api.view.Scene;
import dev.stoa.zombie.factions.rules.Contest;
import dev.stoa.zombie.factions.rules.Position;
import dev.stoa.zombie.factions.view.FactionsNarrator;
import dev.stoa.zombie.factions.view.FactionsScene;
import dev.stoa.zombie.factions.view.PlacingMenu;
import dev.stoa.zombie.village.Decision;
import dev.stoa.zombie.village.Village;
import dev.stoa.zombie.village.VillageObservation;
import dev.stoa.zombie.village.VillageRules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game in play. A turn places a person, or uses a tool or waits. The last seat's turn also plays the round. */
final class FactionsGame implements Game {
    /** What the seats with the most health share. Two and three both divide it. */
    private static final int PRIZE = 6;

    private final Contest contest;
    private final ToolActions toolActions;
    private final Dice dice;
    private Position position;

    /** A search asks for them at every turn, and again to take one. */
    private @Nullable List<Action> actions;

    private List<Decision> decisions = List.of();

    FactionsGame(Contest contest, ToolActions toolActions, Position position, Dice dice) {
        this.toolActions = toolActions;
        this.contest = contest;
        this.position = position;
        this.dice = dice;
    }

    Contest contest() {
        return contest;
    }

    Position position() {
        return position;
    }

    @Override
    public int seatToMove() {
        return contest.seatToMove(position);
    }

    @Override
    public List<Action> actions() {
        if (actions == null) {
            VillageRules rules = contest.rulesAt(position);
            decisions = position.isPlacing() || contest.isOver(position) ? List.of() : contest.decisions(position);
            actions = position.isPlacing()
                    ? contest.emptyPlaces(position).stream()
                            .map(PlacingMenu::action)
                            .toList()
                    : decisions.stream()
                            .map(decision -> toolActions.of(rules, position.village(), decision))
                            .toList();
        }
        return actions;
    }

    @Override
    public void apply(String actionId, Log log) {
        Action action = Action.require(actions(), actionId);
        int index = 0;
        while (!actions().get(index).id().equals(actionId)) {
            index++;
        }
        FactionsNarrator narrator = new FactionsNarrator(contest, log);
        Position before = position;
        if (position.isPlacing()) {
            int place = contest.emptyPlaces(position).get(index);
            position = contest.place(position, place, dice);
            narrator.placed(before, place);
        } else {
            position = contest.decide(position, decisions.get(index));
            narrator.decided(before, decisions.get(index), action, position);
        }
        if (contest.isRoundDue(position)) {
            Position due = position;
            position = contest.playRound(due, dice, narrator.roundBegins(due));
            narrator.roundEnded(due, position);
        }
        actions = null;
    }

    @Override
    public Scene view() {
        return new FactionsScene(contest, position).scene(false);
    }

    @Override
    public Scene view(int seat) {
        return new FactionsScene(contest, position).scene(seat == seatToMove());
    }

    @Override
    public Optional<Outcome> outcome() {
        if (!contest.isOver(position)) {
            return Optional.empty();
        }
        List<Integer> leaders = contest.leaders(position.village());
        long[] payoffs = new long[Contest.SEATS.size()];
        leaders.forEach(seat -> payoffs[seat] = PRIZE / leaders.size());
        String result = leaders.size() == 1 ? Contest.SEATS.get(leaders.get(0)) : "draw";
        return Optional.of(Outcome.of(result, FactionsNarrator.ending(contest, position.village()))
                .withPayoffs(payoffs));
    }

    @Override
    public void measure(Metrics metrics) {
        metrics.put("rounds", position.village().round());
        for (int seat = 0; seat < Contest.SEATS.size(); seat++) {
            metrics.put(Contest.SEATS.get(seat), contest.health(position.village(), seat));
        }
    }

    @Override
    public Optional<VillageObservation> observation(int seat) {
        VillageRules rules = contest.rulesAt(position);
        Optional<Village> forecast = position.isPlacing() || contest.isOver(position)
                ? Optional.empty()
                : Optional.of(rules.after(position.village(), Decision.WAIT));
        return Optional.of(
                VillageObservation.of(rules, position.village(), forecast, Contest.ROUNDS, contest.kindOf(seat)));
    }

    @Override
    public Snapshot snapshot() {
        return Snapshot.of(SavedFactions.VERSION, SavedFactions.of(position));
    }
}
