package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Scene;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.canvas.ClickableLine;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.MenuChoice;
import dev.stoa.ui.controller.MenuCursor;
import dev.stoa.ui.controller.MenuNavigator;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.controller.TurnState;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.layout.ViewLayout;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.text.TextWidth;
import dev.stoa.ui.widget.ListBox;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Pager;
import dev.stoa.ui.widget.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Shows the open menu of a game: as a list with details, or as a strip while the arrows are busy. */
final class MenuPane {
    private static final int LIST_WIDTH = 33;
    private static final int DETAIL_WIDTH = 44;
    private static final int STRIP_LINES = 2;
    /** Items whose details are measured; a long menu takes all the rows that it can get anyway. */
    private static final int MEASURED = 12;

    private static final int TALLEST_DETAIL = 12;

    private enum State {
        /** The arrows have no other work, so the menu is a list all the time. */
        ALWAYS_OPEN,
        /** The arrows walk, point or set the speed, and the menu is a strip of shortcuts. */
        STRIP,
        /** The player has opened the list from the strip. Going back far enough makes it a strip again. */
        OPENED_FROM_STRIP
    }

    private final GameController controller;
    private final MenuNavigator navigator;
    private final ListBox list = new ListBox();
    private List<MenuChoice> listed = List.of();

    private State state;
    /** In {@link State#OPENED_FROM_STRIP}, the depth of the submenu that was opened. Esc from there returns to the strip. */
    private int openedAtDepth;

    MenuPane(GameController controller) {
        this.controller = controller;
        this.navigator = controller.navigator();
        this.state = foldsNow(controller.turn().surface().board().isPresent()
                        || controller.turn().surface().hasCards())
                ? State.STRIP
                : State.ALWAYS_OPEN;
    }

    /** Whether the arrows have other work, so that the menu is a strip until the player opens it. */
    boolean folds() {
        return state != State.ALWAYS_OPEN;
    }

    /** While another seat moves, the screen keeps the shape that it had. */
    private boolean foldsNow(boolean foldedBefore) {
        TurnState.InputMode mode = controller.turn().inputMode();
        return mode == TurnState.InputMode.WAITING ? foldedBefore : mode != TurnState.InputMode.MENU;
    }

    boolean isOpen() {
        return state != State.STRIP;
    }

    /** An open menu takes the keys from a game that walks or runs. */
    TurnState.InputMode inputMode() {
        return isOpen() && controller.turn().waitingFor().isEmpty()
                ? TurnState.InputMode.MENU
                : controller.turn().inputMode();
    }

    /** Opens the list from the strip. Its cursor was out of sight, so it starts at the first item again. */
    void unfold() {
        if (folds() && !navigator.choices().isEmpty()) {
            openFromStrip(0);
        }
        navigator.pointAtFirstEnabled();
    }

    /** A shortcut can open a submenu straight from the strip. */
    void submenuOpened() {
        if (state == State.STRIP) {
            openFromStrip(navigator.depth());
        }
    }

    private void openFromStrip(int depth) {
        state = State.OPENED_FROM_STRIP;
        openedAtDepth = depth;
    }

    /** Leaves a submenu or folds the menu, and tells whether there was either to do. */
    boolean back() {
        if (!isOpen()) {
            return false;
        }
        int depth = navigator.depth();
        if (state == State.OPENED_FROM_STRIP && depth <= openedAtDepth) {
            state = State.STRIP;
        }
        if (depth > 0) {
            navigator.back();
        }
        return depth > 0 || folds();
    }

    /** Goes back to the strip if there is one, unless a submenu or the chosen item asks to stay open. */
    void afterTurn(boolean stay) {
        boolean wasOpened = state == State.OPENED_FROM_STRIP;
        if (!foldsNow(folds())) {
            state = State.ALWAYS_OPEN;
        } else if (navigator.depth() > 0 || (stay && wasOpened && openedAtDepth == 0)) {
            openFromStrip(wasOpened ? Math.min(openedAtDepth, navigator.depth()) : 0);
        } else {
            state = State.STRIP;
        }
    }

    void browse(Key key, ScreenStack screens) {
        MenuCursor onBoard = controller.menuCursor();
        if (onBoard.cell().isPresent() && (key.is(Key.Type.LEFT) || key.is(Key.Type.RIGHT))) {
            onBoard.move(key.arrows());
            return;
        }
        Optional<MenuChoice> pointed = navigator.pointed();
        switch (key.type()) {
            case ENTER -> pointed.ifPresent(any -> controller.choose(navigator.cursor()));
            case RIGHT ->
                pointed.filter(MenuChoice::opensSubmenu).ifPresent(submenu -> controller.choose(navigator.cursor()));
            case TAB -> pointed.ifPresent(choice -> screens.open(new Pager(screens, heading(choice), detail(choice))));
            case LEFT, BACKSPACE -> back();
            default -> move(key);
        }
    }

    void move(Key key) {
        sync();
        list.move(key);
        navigator.point(list.cursor());
    }

    /** What the chosen item shows in the scene's place. */
    Optional<Scene> preview() {
        return controller
                .parts()
                .aimedAt()
                .or(() -> navigator.pointed().filter(any -> isOpen()))
                .flatMap(choice -> choice.item().preview());
    }

    ListDetailPane listDetailPane(int width) {
        sync();
        int listWidth = Math.max(LIST_WIDTH, Math.min(list.width(), Math.min(width / 2, width - DETAIL_WIDTH - 1)));
        Optional<MenuChoice> pointed = navigator.pointed();
        // The tallest detail counts, so that nothing jumps as the cursor moves.
        int detailRows = listed.stream()
                .limit(MEASURED)
                .mapToInt(
                        choice -> ViewLayout.underDivider(detailWithKeys(choice), width - listWidth - 1, TALLEST_DETAIL)
                                .height())
                .max()
                .orElse(0);
        return new ListDetailPane(
                navigator.title(),
                list,
                listWidth,
                pointed.map(MenuPane::heading).orElse(""),
                pointed.map(this::detailWithKeys)
                        .orElseGet(() -> Text.of(controller.turn().waitingText().orElse(""), Style.INFO)),
                Math.min(detailRows, TALLEST_DETAIL));
    }

    /** The items of the top menu, side by side. A click is an item's shortcut, or else opens the menu at it. */
    List<ClickableLine> strip(int width) {
        List<ClickableLine> lines = new ArrayList<>();
        ClickableLine line = ClickableLine.EMPTY;
        for (int i = 0; i < navigator.choices().size(); i++) {
            MenuChoice choice = navigator.choices().get(i);
            boolean enabled = choice.refusal().isEmpty();
            StyledLine entry = StyledLine.of(
                            choice.key().map(key -> key + " ").orElse(""), enabled ? Style.INFO : Style.MUTED)
                    .then(enabled ? choice.label() : "(" + choice.label() + ")", enabled ? Style.PLAIN : Style.MUTED);
            if (line.width() > 0 && line.width() + 2 + entry.width() > width - 2) {
                if (lines.size() == STRIP_LINES - 1) {
                    line = line.then(StyledLine.of(" …", Style.MUTED), Key.pointAt(i));
                    break;
                }
                lines.add(line);
                line = ClickableLine.EMPTY;
            }
            line = line.then(line.width() > 0 ? "  " : "", Style.PLAIN)
                    .then(entry, choice.key().map(Key::of).orElse(Key.pointAt(i)));
        }
        lines.add(line);
        return lines;
    }

    /** The bottom border seldom has room for the key that waits to the end, so the item that it repeats names it. */
    private View detailWithKeys(MenuChoice choice) {
        boolean repeats = choice.action().isPresent()
                && choice.action()
                        .map(Action::id)
                        .equals(controller.turn().scene().waitAction());
        return repeats
                ? Split.rows(
                        detail(choice),
                        Text.of("Press ")
                                .then(String.valueOf(KeyHints.TO_THE_END), Style.INFO)
                                .then(" to do this until the game ends."))
                : detail(choice);
    }

    static String heading(MenuChoice choice) {
        return choice.action().map(Action::label).orElse(choice.label());
    }

    /** Why it is disabled comes first; an item with no detail of its own shows what the list may have cut. */
    static View detail(MenuChoice choice) {
        List<View> parts = new ArrayList<>();
        choice.refusal().ifPresent(reason -> parts.add(Text.of(SharedText.sentence(reason), Style.WARNING)));
        if (choice.item().detail().isPresent()) {
            parts.add(choice.item().detail().get());
        } else {
            if (TextWidth.width(heading(choice)) > DETAIL_WIDTH - 4) {
                parts.add(Text.of(heading(choice)));
            }
            if (!choice.item().note().spans().isEmpty()) {
                parts.add(choice.item().note());
            }
            if (choice.opensSubmenu()) {
                String inside = choice.children().stream()
                        .limit(6)
                        .map(MenuChoice::label)
                        .collect(Collectors.joining(", "));
                parts.add(Text.of(inside + (choice.children().size() > 6 ? ", …" : ""), Style.MUTED));
            }
        }
        return parts.size() == 1 ? parts.get(0) : Split.rows(parts);
    }

    @SuppressWarnings("ReferenceEquality") // A menu of thousands is measured once, not at every key.
    private void sync() {
        if (listed != navigator.choices()) {
            listed = navigator.choices();
            list.show(listed.stream().map(MenuPane::item).toList());
        }
        list.point(navigator.cursor());
    }

    private static ListItem item(MenuChoice choice) {
        Text note = choice.item().note();
        Text shown = choice.refusal()
                .map(reason -> note.then((note.spans().isEmpty() ? "(" : " (") + reason + ")"))
                .orElse(note);
        return new ListItem(
                choice.key().orElse(ListItem.NO_KEY),
                choice.label(),
                shown,
                choice.refusal().isEmpty(),
                "");
    }
}
