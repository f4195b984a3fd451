package example.bulls;

import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What the players see: each seat's guesses, under the code that it is after. */
final class BullsView {
    private BullsView() {}

    /** A code shows to its owner, and to all once the game is over. */
    static Scene of(Bulls game, IntPredicate isViewer) {
        boolean over = game.outcome().isPresent();
        String stage = game.hiding()
                ? "hiding"
                : over ? "the end" : "round " + (game.roundsPlayed() + 1) + " of " + Bulls.ROUNDS;
        View body = Split.columns(IntStream.of(0, 1)
                .mapToObj(seat -> column(game, seat, isViewer, over))
                .toArray(View[]::new));
        return Scene.of("Bulls and Cows · " + stage, body);
    }

    private static View column(Bulls game, int seat, IntPredicate isViewer, boolean over) {
        List<String> codes = game.state().codes();
        String target = 1 - seat < codes.size() && (over || isViewer.test(1 - seat)) ? codes.get(1 - seat) : "????";
        Text lines = Text.of(Bulls.name(seat) + (isViewer.test(seat) ? " (you)" : "") + " seeks ", Style.STRONG)
                .then(target, Style.SPECIAL)
                .then(!over && game.hasFound(seat) ? ": found!" : "", Style.GAIN);
        for (Bulls.Clue clue : game.cluesOf(seat)) {
            Answer answer = clue.answer();
            lines = lines.then("\n" + clue.guess() + "  ")
                    .then("●".repeat(answer.bulls()), Style.GAIN)
                    .then("○".repeat(answer.cows()), Style.WARNING)
                    .then(" ".repeat(Answer.DIGITS - answer.bulls() - answer.cows()))
                    .then("  " + answer.inWords(), Style.MUTED);
        }
        return game.cluesOf(seat).isEmpty()
                ? lines.then("\n\n● bull: right digit, right place\n○ cow: right digit, other place", Style.MUTED)
                : lines;
    }
}
