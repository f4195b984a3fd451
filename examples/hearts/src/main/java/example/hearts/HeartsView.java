package example.hearts;

import dev.stoa.api.view.Card;
import dev.stoa.api.view.CardRow;
import dev.stoa.api.view.Panel;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Table;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import java.util.List;
import java.util.stream.IntStream;

/** What lies on the table. Stoa draws the cards, and marks those that can be played or are chosen. */
record HeartsView(Hearts game) {
    Scene table() {
        return Scene.of(title(), tricksAndScores());
    }

    Scene tableWithHandOf(int seat) {
        Deal deal = game.deal;
        if (deal.isOver()) {
            return table();
        }
        long received = !deal.isPassing() && deal.isFirstTrick() ? deal.passed[deal.giverTo(seat)] : 0;
        List<Card> hand = Deck.list(deal.hands[seat]).stream()
                .map(card -> Deck.has(received, card) ? cardOf(card).withCaption("new") : cardOf(card))
                .toList();
        return Scene.of(
                title(), Split.rows(tricksAndScores(), new Panel(Hearts.name(seat) + "'s hand", CardRow.of(hand))));
    }

    private String title() {
        return "Deal " + (game.deal.number + 1);
    }

    private View tricksAndScores() {
        Deal deal = game.deal;
        View last = new Panel(
                "Last trick" + (deal.isFirstTrick() ? "" : ", to " + Hearts.name(deal.lastTrick.winner())),
                deal.isFirstTrick() ? Text.EMPTY : trick(deal.lastTrick));
        View now = deal.isPassing() ? new Panel("Passing", passes()) : new Panel("This trick", trick(deal.trick));
        View scores = new Panel("Game to " + game.limit, scores());
        return deal.isOver()
                ? Split.columns(last, scores)
                : Split.columns(now, last, scores).weighted(9, 9, 8);
    }

    private static CardRow trick(Trick trick) {
        return CardRow.of(IntStream.range(0, Hearts.SEATS.size())
                .mapToObj(place -> (place < trick.cards().size()
                                ? cardOf(trick.cards().get(place))
                                : Card.emptySlot("", ""))
                        .withCaption(Hearts.name(trick.seatOf(place))))
                .toList());
    }

    private CardRow passes() {
        return CardRow.of(IntStream.range(0, Hearts.SEATS.size())
                .mapToObj(seat -> (seat < game.deal.passes ? Card.FACE_DOWN : Card.emptySlot("", ""))
                        .withCaption(Hearts.name(seat)))
                .toList());
    }

    private Table scores() {
        Deal deal = game.deal;
        return new Table(
                List.of("", "Deal", "Score"),
                IntStream.range(0, Hearts.SEATS.size())
                        .mapToObj(seat -> List.of(
                                Text.of(Hearts.name(seat)),
                                Text.of(
                                        "+" + (deal.isOver() ? deal.score(seat) : Deck.points(deal.taken[seat])),
                                        Style.WARNING),
                                Text.of(Integer.toString(game.scores[seat]), Style.STRONG)))
                        .toList());
    }

    private static Card cardOf(int card) {
        return Card.of(Deck.id(card), Deck.face(card), Deck.name(card))
                .styled(Deck.suit(card) % 2 == 1 ? Style.DANGER : Style.STRONG);
    }
}
