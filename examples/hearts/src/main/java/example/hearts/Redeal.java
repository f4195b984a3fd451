package example.hearts;

import dev.stoa.api.dice.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Deals the cards that one seat has not seen afresh, in keeping with all that it knows: what it passed, who led, and who lacks a suit. */
final class Redeal {
    private static final int SEATS = 4;

    private final Deal deal;
    private final int viewer;
    private final Dice dice;

    /** How many cards each seat is still to get. */
    private final int[] room = new int[SEATS];

    Redeal(Deal real, int viewer, Dice dice) {
        this.deal = new Deal(real.save());
        this.viewer = viewer;
        this.dice = dice;
    }

    Deal deal() {
        long unseen = 0;
        for (int seat = 0; seat < SEATS; seat++) {
            if (seat != viewer) {
                long held = deal.hands[seat] | (deal.isPassing() ? deal.passed[seat] : 0);
                deal.hands[seat] = held & knownOf(seat);
                room[seat] = Long.bitCount(held & ~knownOf(seat));
                unseen |= held & ~knownOf(seat);
            }
        }
        for (int card : dice.shuffled(Deck.list(unseen))) {
            unseen &= ~Deck.only(card);
            give(card, unseen);
        }
        IntStream.range(0, SEATS).filter(seat -> seat != viewer).forEach(this::imaginePass);
        return deal;
    }

    /** The cards that the viewer knows a seat to hold, unless they have been played. */
    private long knownOf(int seat) {
        if (deal.isPassing()) {
            return 0;
        }
        return (seat == deal.receiverOf(viewer) ? deal.passed[viewer] : 0)
                | (deal.isFirstTrick() && seat == deal.trick.leader() ? Deck.only(Deck.TWO_OF_CLUBS) : 0);
    }

    /** A seat with more room is the likelier, among those that leave a way to deal the rest. */
    private void give(int card, long rest) {
        List<Integer> places = new ArrayList<>();
        for (int seat = 0; seat < SEATS; seat++) {
            if (room[seat] > 0 && !Deck.has(deal.lacks[seat], card)) {
                room[seat]--;
                boolean fits = canDeal(rest);
                room[seat]++;
                places.addAll(Collections.nCopies(fits ? room[seat] : 0, seat));
            }
        }
        int seat = dice.pick(places);
        room[seat]--;
        deal.hands[seat] |= Deck.only(card);
    }

    /** Hall's marriage theorem: they can be dealt if each group of seats could hold as many of them as it has room for. */
    private boolean canDeal(long cards) {
        for (int group = 1; group < 1 << SEATS; group++) {
            long possible = 0;
            int wanted = 0;
            for (int seat = 0; seat < SEATS; seat++) {
                if ((group >> seat & 1) == 1) {
                    possible |= cards & ~deal.lacks[seat];
                    wanted += room[seat];
                }
            }
            if (Long.bitCount(possible) < wanted) {
                return false;
            }
        }
        return true;
    }

    /** A pass that is under way is any three cards. Of those that have arrived, the viewer knows only its own and the one that it got. */
    private void imaginePass(int seat) {
        if (deal.isPassing() && seat < deal.passes) {
            deal.passed[seat] =
                    Deck.setOf(dice.shuffled(Deck.list(deal.hands[seat])).subList(0, Deal.PASSED));
            deal.hands[seat] &= ~deal.passed[seat];
        } else if (seat != deal.giverTo(viewer)) {
            deal.passed[seat] = 0;
        }
    }
}
