package dev.stoa.zombie.outbreak;

import dev.stoa.api.game.NextGame;
import dev.stoa.api.game.Outcome;
import dev.stoa.zombie.outbreak.level.Level;
import dev.stoa.zombie.outbreak.puzzle.Ending;
import dev.stoa.zombie.outbreak.puzzle.Puzzle;
import dev.stoa.zombie.outbreak.view.OutbreakText;
import dev.stoa.zombie.village.Village;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an ended level is worth, and where the player can go from there.
 *
 * @param par nothing if the solver finds no win
 */
record Scoring(Puzzle puzzle, Optional<Integer> par, Optional<Level> next) {
    int stars(Village village) {
        return puzzle.isWon(village) ? Stars.forWin(village.round(), par) : 0;
    }

    Outcome outcome(Village village, Ending ending) {
        boolean won = ending == Ending.WON;
        Outcome outcome = won
                ? Outcome.of("won", headline(village))
                : Outcome.of("lost", OutbreakText.ending(puzzle, village, ending));
        if (puzzle.level().seed().isEmpty()) {
            return outcome;
        }
        List<NextGame> games = new ArrayList<>();
        next.filter(any -> won)
                .ifPresent(level -> games.add(new NextGame(
                        endsChapter() && !level.chapter().isEmpty() ? "Next chapter" : "Next level",
                        Map.of(LevelList.OPTION, level.id()))));
        games.add(new NextGame(won ? "Play it again" : "Try again", Map.of()));
        return outcome.withNextGames(games);
    }

    private String headline(Village village) {
        int stars = stars(village);
        String beside = par.map(rounds -> rounds == village.round() ? ", which is par" : "; par is " + rounds)
                .orElse("");
        return Stars.signs(stars) + " Saved in round " + village.round() + beside + ". " + stars
                + (stars == 1 ? " star." : " stars.")
                + (endsChapter() ? " That ends " + puzzle.level().chapter() + "." : "");
    }

    private boolean endsChapter() {
        String chapter = puzzle.level().chapter();
        return !chapter.isEmpty()
                && next.filter(level -> level.chapter().equals(chapter)).isEmpty();
    }
}
