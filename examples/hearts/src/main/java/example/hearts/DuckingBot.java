package example.hearts;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.Game;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Plays to lose tricks. It passes and discards its most dangerous cards, leads low, and plays just under the best card. It never shoots the moon. */
final class DuckingBot implements Bot {
    private static final Comparator<Integer> BY_RANK = Comparator.comparingInt(Deck::rank);

    /** With so many spades the queen can wait for a safe trick, and is safer kept than passed. */
    private static final int LONG_SPADES = 5;

    @Override
    public String choose(Game game, Dice dice) {
        Deal deal = ((Hearts) game).deal;
        long hand = deal.hands[deal.seatToMove()];
        if (deal.isPassing()) {
            long spare = Long.bitCount(hand & Deck.SPADES) >= LONG_SPADES
                            && Long.bitCount(hand & ~Deck.SPADES) >= Deal.PASSED
                    ? hand & ~Deck.SPADES
                    : hand;
            return game.actions()
                    .get(0)
                    .idWith(Deck.list(spare).stream()
                            .sorted(byDanger(deal, hand).reversed())
                            .limit(Deal.PASSED)
                            .map(Deck::id)
                            .toList());
        }
        List<Integer> legal = Deck.list(hand).stream()
                .filter(card -> deal.refusal(card).isEmpty())
                .toList();
        return "play:" + Deck.id(deal.trick.cards().isEmpty() ? lead(deal, hand, legal) : answer(deal, hand, legal));
    }

    /** The card that the fewest of the others' cards can get under. */
    private static int lead(Deal deal, long hand, List<Integer> legal) {
        long out = Deck.ALL & ~deal.played() & ~hand;
        return Collections.min(legal, Comparator.comparingInt(card -> {
            long suit = out & Deck.wholeSuit(Deck.suit(card));
            int under = Long.bitCount(suit & (Deck.only(card) - 1));
            boolean mustWin = under == Long.bitCount(suit);
            return under + (mustWin ? 20 : 0) + (drawsTheQueen(deal, card) ? 40 : 0);
        }));
    }

    private static int answer(Deal deal, long hand, List<Integer> legal) {
        Trick trick = deal.trick;
        if (Deck.suit(legal.get(0)) != trick.suit()) {
            return Collections.max(legal, byDanger(deal, hand));
        }
        if (legal.contains(Deck.QUEEN_OF_SPADES) && trick.best() > Deck.QUEEN_OF_SPADES) {
            return Deck.QUEEN_OF_SPADES;
        }
        boolean isLast = trick.cards().size() == Hearts.SEATS.size() - 1;
        boolean isFree = deal.isFirstTrick() || (isLast && Deck.points(Deck.setOf(trick.cards())) == 0);
        List<Integer> notTheQueen =
                legal.stream().filter(card -> card != Deck.QUEEN_OF_SPADES).toList();
        return legal.stream()
                .filter(card -> card < trick.best() && !isFree)
                .max(BY_RANK)
                .or(() -> notTheQueen.stream().max(isFree || isLast ? BY_RANK : BY_RANK.reversed()))
                .orElse(Deck.QUEEN_OF_SPADES);
    }

    private static boolean drawsTheQueen(Deal deal, int card) {
        return Deck.has(Deck.SPADES, card)
                && card >= Deck.QUEEN_OF_SPADES
                && !Deck.has(deal.played(), Deck.QUEEN_OF_SPADES);
    }

    /** The queen of spades, then the spades that could win her, then high cards, above all in hearts and in short suits. */
    private static Comparator<Integer> byDanger(Deal deal, long hand) {
        return Comparator.comparingInt(card -> {
            if (drawsTheQueen(deal, card)) {
                return card == Deck.QUEEN_OF_SPADES ? 200 : 100 + Deck.rank(card);
            }
            int length = Long.bitCount(hand & Deck.wholeSuit(Deck.suit(card)));
            return 2 * Deck.rank(card)
                    - length
                    + (Deck.has(Deck.HEARTS, card) ? 4 : Deck.has(Deck.SPADES, card) ? -10 : 0);
        });
    }
}
