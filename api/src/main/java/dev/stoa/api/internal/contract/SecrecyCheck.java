package dev.stoa.api.internal.contract;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bots;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.mode.WiredMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for leaks, in two ways. A seat must see no difference between the game and an imagined one. And games that a seat
 * cannot tell apart must be imagined alike: such lookalikes come from one other roll or one other move, and are played
 * along for as long as the seat sees no difference.
 */
final class SecrecyCheck {
    private static final int NUDGES_AT_THE_START = 40;
    private static final int NUDGES_IN_A_TURN = 2;
    private static final int LOOKALIKES_FOR_A_SEAT = 12;

    private final WiredMode mode;
    private final TrialLog trial;
    private final Dice choices;
    private final List<Lookalike> lookalikes = new ArrayList<>();

    private record Lookalike(int seat, Copy copy) {}

    SecrecyCheck(WiredMode mode, TrialLog trial, Dice choices) {
        this.mode = mode;
        this.trial = trial;
        this.choices = choices;
    }

    void started(Copy real, long seed) {
        trial.begin("Starting a game with other rolls");
        NudgedDice counting = new NudgedDice(mode.dice().seeded(seed), NudgedDice.NO_ROLL);
        Copy.start(mode, counting);
        for (int roll : someRolls(counting, NUDGES_AT_THE_START)) {
            for (int seat = 0; seat < mode.seats().size(); seat++) {
                keepIfAlike(
                        real,
                        new Lookalike(
                                seat,
                                Copy.start(mode, new NudgedDice(mode.dice().seeded(seed), roll))));
            }
        }
    }

    /** Checks an unfinished game between two turns. */
    void look(Copy real) {
        for (int seat = 0; seat < mode.seats().size(); seat++) {
            String name = "'" + mode.seats().get(seat) + "'";
            trial.begin("Rules.imagine for " + name);
            Copy imagined = real.imagine(seat, choices.below(Integer.MAX_VALUE));
            compare(real.sight(seat), imagined.sight(seat), name);
            trial.require(
                    real.sight(Copy.EVERYBODY).equals(imagined.sight(Copy.EVERYBODY)),
                    "Game.view() shows what " + name
                            + " cannot know. It is for all to see; show secrets in view(seat).");
            requireImaginedAlike(real, new Lookalike(seat, imagined));
        }
        lookalikes.forEach(lookalike -> requireImaginedAlike(real, lookalike));
    }

    private void compare(Copy.Sight real, Copy.Sight imagined, String seat) {
        String cause =
                " when Rules.imagine draws the secrets afresh. Either that leaks a secret, or imagine changes what"
                        + " the seat knows.";
        trial.require(
                real.toMove() == imagined.toMove() && real.outcome().equals(imagined.outcome()),
                "The seat to move or the outcome changes for " + seat + cause);
        trial.require(real.actions().equals(imagined.actions()), "The action list of " + seat + " changes" + cause);
        if (!real.scene().equals(imagined.scene())) {
            trial.require(
                    false,
                    "The view of " + seat + " changes" + cause + real.scene().differenceFrom(imagined.scene()));
        }
        trial.require(
                real.observation().equals(imagined.observation()), "The observation of " + seat + " changes" + cause);
        trial.require(
                real.metrics().equals(imagined.metrics()), "The metrics, which " + seat + " may read, change" + cause);
    }

    private void requireImaginedAlike(Copy real, Lookalike other) {
        int diceSeed = choices.below(Integer.MAX_VALUE);
        trial.require(
                real.imagine(other.seat(), diceSeed)
                        .state()
                        .equals(other.copy().imagine(other.seat(), diceSeed).state()),
                "Rules.imagine leaks a secret to '" + mode.seats().get(other.seat()) + "': with the same dice, it gave"
                        + " different copies of two games that the seat cannot tell apart. Draw all that the seat has not"
                        + " seen afresh, and sort it before you shuffle it.");
    }

    /** Follows a turn that the real game has just taken. */
    void moved(Copy.State before, String actionId, List<Copy.Line> told, Copy real) {
        trial.begin("Playing a game that differs in a secret");
        List<Lookalike> earlier = List.copyOf(lookalikes);
        lookalikes.clear();
        Copy unmoved = Copy.restore(mode, before);
        int mover = unmoved.game().seatToMove();
        String otherMove = mode.bot(Bots.RANDOM).choose(unmoved.game(), choices);
        NudgedDice counting = new NudgedDice(unmoved.dice(), NudgedDice.NO_ROLL);
        Copy.restore(mode, before.snapshot(), counting).apply(actionId);
        for (int seat = 0; seat < mode.seats().size(); seat++) {
            if (seat != mover) {
                follow(real, told, new Lookalike(seat, Copy.restore(mode, before)), otherMove);
            }
            for (int roll : someRolls(counting, NUDGES_IN_A_TURN)) {
                Dice nudged = new NudgedDice(mode.dice().restore(before.dice()), roll);
                follow(real, told, new Lookalike(seat, Copy.restore(mode, before.snapshot(), nudged)), actionId);
            }
        }
        earlier.forEach(lookalike -> follow(real, told, lookalike, actionId));
    }

    private void follow(Copy real, List<Copy.Line> told, Lookalike other, String actionId) {
        try {
            List<Copy.Line> toldThere = other.copy().apply(actionId);
            if (Copy.Line.heardBy(other.seat(), told).equals(Copy.Line.heardBy(other.seat(), toldThere))) {
                keepIfAlike(real, other);
            }
        } catch (RefusedException notThere) {
            // Such as a card that is in another hand there: the games have parted.
        }
    }

    private void keepIfAlike(Copy real, Lookalike other) {
        if (lookalikes.stream().filter(kept -> kept.seat() == other.seat()).count() < LOOKALIKES_FOR_A_SEAT
                && !real.game().snapshot().equals(other.copy().game().snapshot())
                && real.sight(other.seat()).equals(other.copy().sight(other.seat()))) {
            lookalikes.add(other);
        }
    }

    private List<Integer> someRolls(NudgedDice rolled, int most) {
        int rolls = rolled.rolls().get();
        return rolls <= most
                ? choices.shuffled(IntStream.range(0, rolls).boxed().toList())
                : Stream.generate(() -> choices.below(rolls)).limit(most).toList();
    }
}
