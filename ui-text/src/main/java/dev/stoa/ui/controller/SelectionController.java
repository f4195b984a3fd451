package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.Selection;
import dev.stoa.api.view.Cell;
import dev.stoa.api.view.MenuItem;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A selection while it is being made. The turn is narrowed to the things to choose and an item to finish with, so they are picked as any
 * actions are. Only the finished selection reaches the match.
 */
public final class SelectionController {
    /** No thing to choose has a comma in its id. */
    private static final String DONE = ",done";

    private static final char DONE_KEY = 'd';

    private final GameController game;
    private final GamePresenter presenter;
    private final Set<String> chosen = new HashSet<>();
    private Optional<Action> action = Optional.empty();
    private List<Action> things = List.of();
    private boolean atDone;

    SelectionController(GameController game, GamePresenter presenter) {
        this.game = game;
        this.presenter = presenter;
    }

    /** Begins with what the action has {@link Action#chosen}, as after a hint. */
    void begin(Action choosing) {
        action = Optional.of(choosing);
        things = selection().from().stream().map(game.turn().surface()::place).toList();
        chosen.clear();
        chosen.addAll(choosing.chosen());
        offer();
        pointAtDone(!chosen.isEmpty());
    }

    void reset() {
        action = Optional.empty();
        things = List.of();
        chosen.clear();
        atDone = false;
    }

    /** The action whose selection is being made. */
    public Optional<Action> action() {
        return action;
    }

    /** What there is to choose, disabled things included. */
    public List<Action> things() {
        return things;
    }

    public List<Action> chosen() {
        return things.stream().filter(thing -> chosen.contains(thing.id())).toList();
    }

    public boolean isFull() {
        return chosen.size() == selection().most();
    }

    /** Such as {@code 1 of 3 chosen}. */
    public String progress() {
        return chosen.size() + " of " + selection().howMany() + " chosen";
    }

    public String chosenLabels() {
        return chosen.isEmpty() ? "none" : chosen().stream().map(Action::label).collect(Collectors.joining(", "));
    }

    /** Whether Enter finishes, where the things are on cards or cells. */
    public boolean isAtDone() {
        return atDone;
    }

    public void pointAtDone(boolean wanted) {
        atDone = wanted && action.isPresent();
        if (atDone) {
            game.navigator().pointAt(done());
        }
    }

    /** Takes one of the narrowed turn's actions, and returns whether it was one. */
    boolean take(Action picked) {
        if (action.isPresent() && picked.id().equals(DONE)) {
            finish();
        } else if (things.contains(picked)) {
            if (toggle(List.of(picked))) {
                presenter.showChoices();
            }
        } else {
            return false;
        }
        return true;
    }

    /** Adds each thing, or takes it out if it is in. If that cannot be, it says why, changes nothing and returns false. */
    public boolean toggle(List<Action> picked) {
        Set<String> after = new HashSet<>(chosen);
        for (Action thing : picked) {
            if (!thing.enabled()) {
                presenter.showRefusal(
                        SharedText.refusal(thing.label(), thing.disabledReason().orElseThrow()));
                return false;
            }
            if (!after.remove(thing.id())) {
                after.add(thing.id());
            }
        }
        if (after.size() > selection().most()) {
            presenter.showRefusal(
                    "Only " + selection().most() + " can be chosen. Pick a chosen one again to put it back.");
            return false;
        }
        chosen.clear();
        chosen.addAll(after);
        offer();
        pointAtDone(isFull());
        return true;
    }

    public void finish() {
        if (done().enabled()) {
            game.turns()
                    .move(
                            action.orElseThrow()
                                    .idChoosing(
                                            chosen().stream().map(Action::id).toList()),
                            false)
                    .ifPresent(presenter::showRefusal);
        } else {
            presenter.showRefusal(SharedText.sentence(done().disabledReason().orElseThrow()));
        }
    }

    /** Puts back all that is chosen, and returns whether there was any. */
    boolean clear() {
        return !chosen.isEmpty() && toggle(chosen());
    }

    private void offer() {
        List<MenuItem> items = things.stream()
                .filter(thing -> !game.turn().surface().holds(thing))
                .map(thing ->
                        MenuItem.action((chosen.contains(thing.id()) ? "[x] " : "[ ] ") + thing.label(), thing.id()))
                .toList();
        Optional<Cell> cursor = game.turn().part().flatMap(any -> game.cursor().cell());
        game.narrowTo(
                action.orElseThrow().label(),
                Stream.concat(things.stream(), Stream.of(done())).toList(),
                items);
        cursor.ifPresent(game.cursor()::point);
    }

    private Action done() {
        Action done = Action.of(DONE, "Done");
        if (things.stream().noneMatch(thing -> thing.key().equals(Optional.of(DONE_KEY)))) {
            done = done.withKey(DONE_KEY);
        }
        int missing = selection().least() - chosen.size();
        return missing > 0 ? done.disabled("choose " + missing + " more") : done;
    }

    private Selection selection() {
        return action.flatMap(Action::selection).orElseThrow();
    }
}
