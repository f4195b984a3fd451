package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Cell;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.PendingSelection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Makes a selection from lines of names or numbers. It is finished as soon as no more can be chosen. */
record PlainSelection(GameController controller, LineConsole console) {
    boolean isInUse() {
        return controller.parts().selection().isPresent();
    }

    void prompt(PlainBoard board) {
        PendingSelection selection = selection();
        console.say(selection.progress() + (selection.chosen().isEmpty() ? "" : ": " + selection.chosenLabels()) + ".");
        console.say("Type one or several on a line" + (board.isInUse() ? ": " + board.legalNames() : ", such as 1 2."));
    }

    /** Takes a line that names some of the things, and tells whether it was one. */
    boolean take(String line, Runnable listAgain) {
        if (!isInUse() || line.isEmpty()) {
            return false;
        }
        List<String> words = wordsOf(line);
        List<Action> things =
                words.stream().flatMap(word -> named(word).stream()).toList();
        if (things.isEmpty()) {
            return false;
        }
        Optional<String> unknown =
                words.stream().filter(word -> named(word).isEmpty()).findFirst();
        if (unknown.isPresent()) {
            console.say("There is no '" + unknown.get() + "' to choose.");
        } else if (controller.parts().toggle(things)) {
            if (selection().isFull()) {
                controller.attempt(selection().done());
            } else {
                listAgain.run();
            }
        }
        return true;
    }

    /** Commas part names that have spaces in them. */
    private List<String> wordsOf(String line) {
        return Stream.of(line.split(","))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .flatMap(part -> named(part).isPresent() ? Stream.of(part) : Stream.of(part.split(" +")))
                .toList();
    }

    private Optional<Action> named(String word) {
        List<Action> things = selection().things();
        List<MenuChoice> listed = controller.navigator().choices();
        OptionalInt number = new PlainBoard(controller, console).choiceNumber(word, listed.size());
        if (number.isPresent()) {
            return listed.get(number.getAsInt()).action().filter(things::contains);
        }
        List<Cell> cells = controller.turn().surface().named(word);
        return things.stream()
                .filter(thing -> thing.id().equalsIgnoreCase(word)
                        || thing.label().equalsIgnoreCase(word)
                        || thing.cell().filter(cells::contains).isPresent())
                .min(Comparator.comparing(thing -> !thing.id().equals(word)));
    }

    private PendingSelection selection() {
        return controller.parts().selection().orElseThrow();
    }
}
