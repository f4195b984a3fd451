package dev.stoa.ui.plain;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Page;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.MenuNavigator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The numbered choices of a turn, as they were last listed. */
final class PlainChoices {
    private final GameController controller;
    private final MenuNavigator navigator;
    private final LineConsole console;
    private final PlainBoard board;
    private final Consumer<Page> showPage;
    private final Runnable step;
    private final Runnable runToEnd;
    private List<NumberedChoice> offers = List.of();

    PlainChoices(
            GameController controller, LineConsole console, Consumer<Page> showPage, Runnable step, Runnable runToEnd) {
        this.controller = controller;
        this.navigator = controller.navigator();
        this.console = console;
        this.board = new PlainBoard(controller, console);
        this.showPage = showPage;
        this.step = step;
        this.runToEnd = runToEnd;
    }

    List<NumberedChoice> listed() {
        return offers;
    }

    Optional<NumberedChoice> numbered(String typed) {
        return board.choiceNumber(typed, offers.size()).stream()
                .mapToObj(offers::get)
                .findFirst();
    }

    void list() {
        offers = offers();
        console.heading(navigator.title() + ":");
        String sign = board.numberSign();
        for (int i = 0; i < offers.size(); i++) {
            console.say(sign + (i + 1) + ". " + offers.get(i).text());
        }
        if (navigator.depth() > 0
                || (controller.turn().part().isPresent() && controller.parts().canGoBack())) {
            console.say(sign.isEmpty() ? "0. Back" : "Type back to go back.");
        }
        PlainSelection selection = new PlainSelection(controller, console);
        if (selection.isInUse()) {
            selection.prompt(board);
        } else if (navigator.depth() == 0 && board.isInUse()) {
            board.listCells();
        }
        controller
                .turn()
                .typedByDefault()
                .flatMap(Action::input)
                .filter(any -> navigator.depth() == 0)
                .ifPresent(input -> console.say(input.prompt()));
    }

    private List<NumberedChoice> offers() {
        boolean top = navigator.depth() == 0;
        List<NumberedChoice> all = new ArrayList<>(top ? outsideTheMenu().toList() : List.of());
        IntStream.range(0, navigator.choices().size())
                .forEach(i -> all.add(NumberedChoice.of(navigator.choices().get(i), () -> controller.choose(i))));
        for (Page page : top ? controller.turn().scene().pages() : List.<Page>of()) {
            all.add(NumberedChoice.of(page, () -> showPage.accept(page)));
        }
        return all;
    }

    /** What the arrows and the clock do in full screen. */
    private Stream<NumberedChoice> outsideTheMenu() {
        Stream<NumberedChoice> moves = controller.turn().actions().stream()
                .filter(action -> action.arrow().isPresent())
                .map(action -> NumberedChoice.of(MenuChoice.of(action), () -> controller.attempt(action)));
        return switch (controller.turn().inputMode()) {
            case MENU, PICKING, WAITING -> Stream.empty();
            case WALKING -> moves;
            case RUNNING ->
                Stream.concat(
                        Stream.of(
                                new NumberedChoice("Next turn (Enter)", step),
                                new NumberedChoice("Run to the end (end)", runToEnd)),
                        moves);
        };
    }
}
