package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Cell;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.TurnState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Picks cells and cards by their names. */
record PlainBoard(GameController controller, LineConsole console) {
    private static final Pattern TWO_CELLS = Pattern.compile("(?i)([a-z]+[0-9]+)[ -]*([a-z]+[0-9]+)");

    boolean isInUse() {
        return controller.turn().inputMode() == TurnState.InputMode.PICKING;
    }

    /** Takes a line such as {@code d3}, {@code e2 e4}, {@code e2e4}, {@code qs} or {@code queen of spades}, and tells whether it was one. */
    boolean pick(String line) {
        if (!isInUse()) {
            return false;
        }
        Optional<Cell> only = named(line);
        if (only.isPresent()) {
            controller.cells().pick(only.get());
            return true;
        }
        Matcher cells = TWO_CELLS.matcher(line);
        List<String> words = cells.matches() ? List.of(cells.group(1), cells.group(2)) : List.of(line.split(" +"));
        List<Cell> both = words.stream().flatMap(word -> named(word).stream()).toList();
        if (words.size() != 2 || both.size() != 2) {
            return false;
        }
        controller.cells().pickMove(both.get(0), both.get(1));
        return true;
    }

    /** Of several cards that look alike, one that can be picked is meant. */
    private Optional<Cell> named(String word) {
        List<Cell> legal = controller.cursor().legal();
        return controller.turn().surface().named(word).stream()
                .min(Comparator.comparing(cell -> !legal.contains(cell)));
    }

    /** What the player is to type now: {@code a cell} or {@code a card}. */
    String wanted() {
        return controller.cursor().legal().stream().allMatch(controller.turn().surface()::isCard) ? "a card" : "a cell";
    }

    String legalNames() {
        return controller.cursor().legal().stream()
                .map(controller.turn().surface()::typedName)
                .collect(Collectors.joining(" "));
    }

    void listCells() {
        console.say(controller
                        .cursor()
                        .origin()
                        .map(from -> "Type where to go from "
                                + controller.turn().surface().name(from) + ": ")
                        .orElse("Type " + wanted() + ": ")
                + legalNames());
    }

    /** Says what each legal cell does, which the full screen shows under the cursor. */
    void explainCells() {
        for (Cell cell : controller.cursor().legal()) {
            controller.cursor().endingAt(cell).stream()
                    .filter(Action::enabled)
                    .forEach(
                            action -> console.say(controller.turn().surface().typedName(cell) + ": " + action.label()));
        }
    }

    /** What stands before the number of a choice: nothing, unless a bare number names a card. */
    String numberSign() {
        return isInUse() && controller.turn().surface().hasNumberedCards() ? "#" : "";
    }

    /** Reads the number of a choice as an index. */
    OptionalInt choiceNumber(String typed, int count) {
        String sign = numberSign();
        return typed.startsWith(sign) ? LineConsole.index(typed.substring(sign.length()), count) : OptionalInt.empty();
    }
}
