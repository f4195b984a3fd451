package dev.stoa.ui.controller;

import dev.stoa.api.game.Action;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.game.Selection;
import dev.stoa.api.view.MenuItem;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A selection as far as it has been made. Its turn has an action for each thing, and one to finish with. Immutable. */
public final class PendingSelection implements TurnPart {
    /** No thing to choose has a comma in its id. */
    private static final String DONE = ",done";

    private static final char DONE_KEY = 'd';

    private final TurnState whole;
    private final Action action;
    private final Selection limits;
    private final List<Action> things;
    private final Set<String> chosen;
    private final boolean atDone;
    private final TurnState turn;

    private PendingSelection(TurnState whole, Action action, Set<String> chosen, boolean atDone) {
        this.whole = whole;
        this.action = action;
        this.limits = action.selection().orElseThrow();
        this.things = limits.items().stream().map(whole.surface()::place).toList();
        this.chosen = chosen;
        this.atDone = atDone;
        List<MenuItem> checklist = things.stream()
                .filter(thing -> !whole.surface().holds(thing))
                .map(thing ->
                        MenuItem.action(SharedText.checked(chosen.contains(thing.id()), thing.label()), thing.id()))
                .toList();
        this.turn = whole.narrowedTo(
                action.label(),
                Stream.concat(things.stream(), Stream.of(done())).toList(),
                checklist);
    }

    /** Begins with what the action has {@link Action#chosen}, as a hint's has. */
    static PendingSelection of(TurnState whole, Action action) {
        return new PendingSelection(whole, action, Set.copyOf(action.chosen()), false);
    }

    @Override
    public TurnState turn() {
        return turn;
    }

    @Override
    public Optional<Action> origin() {
        return Optional.of(action);
    }

    /** What there is to choose, disabled things included. */
    public List<Action> things() {
        return things;
    }

    public List<Action> chosen() {
        return things.stream().filter(thing -> chosen.contains(thing.id())).toList();
    }

    public boolean isFull() {
        return chosen.size() == limits.most();
    }

    /** Such as {@code 1 of 3 chosen}. */
    public String progress() {
        return chosen.size() + " of " + limits.howMany() + " chosen";
    }

    public String chosenLabels() {
        return chosen.isEmpty() ? "none" : chosen().stream().map(Action::label).collect(Collectors.joining(", "));
    }

    /** Whether the cursor has left the things, so that Enter finishes. */
    public boolean isAtDone() {
        return atDone;
    }

    PendingSelection atDone(boolean wanted) {
        return new PendingSelection(whole, action, chosen, wanted);
    }

    /**
     * Adds each thing, or takes it out if it is in.
     *
     * @throws RefusedException if one is disabled, or they would be too many
     */
    PendingSelection toggled(List<Action> picked) {
        Set<String> after = new HashSet<>(chosen);
        for (Action thing : picked) {
            if (!thing.enabled()) {
                throw new RefusedException(
                        SharedText.refusal(thing.label(), thing.disabledReason().orElseThrow()));
            }
            if (!after.remove(thing.id())) {
                after.add(thing.id());
            }
        }
        if (after.size() > limits.most()) {
            throw new RefusedException(
                    "Only " + limits.most() + " can be chosen. Pick a chosen one again to put it back.");
        }
        return new PendingSelection(whole, action, after, after.size() == limits.most());
    }

    /** The action that finishes, which is disabled while too few are chosen. */
    public Action done() {
        boolean keyIsFree = things.stream().noneMatch(thing -> thing.key().equals(Optional.of(DONE_KEY)));
        Action done = keyIsFree ? Action.of(DONE, "Done").withKey(DONE_KEY) : Action.of(DONE, "Done");
        int missing = limits.least() - chosen.size();
        return missing > 0 ? done.disabled("choose " + missing + " more") : done;
    }

    /** What the match is sent. */
    String actionId() {
        return action.idWith(chosen().stream().map(Action::id).toList());
    }
}
