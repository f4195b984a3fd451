package dev.stoa.ui.game;

import dev.stoa.api.game.Action;
import dev.stoa.api.view.Split;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.api.view.View;
import dev.stoa.ui.choice.Choice;
import dev.stoa.ui.choice.Trail;
import dev.stoa.ui.choice.Wording;
import dev.stoa.ui.layout.Layout;
import dev.stoa.ui.stage.Item;
import dev.stoa.ui.stage.ListBox;
import dev.stoa.ui.terminal.Key;
import dev.stoa.ui.text.Cells;
import dev.stoa.ui.text.Line;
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

    private static final int FOLDED = -1;

    private final Play play;
    private final Trail trail;
    private final ListBox list = new ListBox();
    private List<Choice> listed = List.of();

    /** How many submenus were open when the player called the menu up from its strip. Going back from there folds it. */
    private int calledAt = FOLDED;

    MenuPane(Play play) {
        this.play = play;
        this.trail = play.trail();
    }

    /** Whether the arrows have other work, so that the menu is a strip until it is called up. */
    boolean folds() {
        return play.moment().walking() || play.moment().runsByItself();
    }

    boolean isOpen() {
        return !folds() || calledAt != FOLDED;
    }

    /** The cursor was out of sight, so wherever a shortcut left it is forgotten. */
    void unfold() {
        calledAt = trail.choices().isEmpty() ? FOLDED : 0;
        trail.pointAtFirstEnabled();
    }

    /** Opens the submenu under the cursor. */
    void enter() {
        trail.enter();
        calledAt = isOpen() ? calledAt : trail.depth();
    }

    /** Leaves a submenu or folds the menu, and tells whether there was either to do. */
    boolean back() {
        int depth = trail.depth();
        calledAt = depth <= calledAt ? FOLDED : calledAt;
        if (depth > 0) {
            trail.back();
        }
        return depth > 0 || folds();
    }

    /** Folds the menu, unless a submenu or the chosen item stays open. */
    void afterTurn(boolean stay) {
        boolean stays = trail.depth() > 0 || (stay && calledAt == 0);
        calledAt = folds() && stays ? Math.max(0, Math.min(calledAt, trail.depth())) : FOLDED;
    }

    /** Moves the cursor if the key is one that does, and tells whether it was. */
    boolean move(Key key) {
        sync();
        boolean moved = list.move(key);
        trail.point(list.cursor());
        return moved;
    }

    Dock dock(int width) {
        sync();
        int listWidth = Math.max(LIST_WIDTH, Math.min(list.width(), Math.min(width / 2, width - DETAIL_WIDTH - 1)));
        Optional<Choice> pointed = trail.pointed();
        // The tallest detail counts, so that nothing jumps as the cursor moves.
        int detailRows = listed.stream()
                .limit(MEASURED)
                .mapToInt(choice -> Layout.underDivider(detail(choice), width - listWidth - 1, TALLEST_DETAIL)
                        .height())
                .max()
                .orElse(0);
        return new Dock(
                trail.title(),
                list,
                listWidth,
                pointed.map(MenuPane::heading).orElse(""),
                pointed.map(MenuPane::detail).orElse(Text.EMPTY),
                Math.min(detailRows, TALLEST_DETAIL));
    }

    /** The items of the top menu, side by side. */
    List<Line> strip(int width) {
        List<Line> lines = new ArrayList<>();
        Line line = Line.EMPTY;
        for (Choice choice : trail.choices()) {
            boolean enabled = choice.refusal().isEmpty();
            Line entry = Line.of(choice.key().map(key -> key + " ").orElse(""), enabled ? Style.INFO : Style.MUTED)
                    .then(enabled ? choice.label() : "(" + choice.label() + ")", enabled ? Style.PLAIN : Style.MUTED);
            if (line.width() > 0 && line.width() + 2 + entry.width() > width - 2) {
                if (lines.size() == STRIP_LINES - 1) {
                    line = line.then(" …", Style.MUTED);
                    break;
                }
                lines.add(line);
                line = Line.EMPTY;
            }
            line = line.then(line.width() > 0 ? "  " : "", Style.PLAIN).then(entry);
        }
        lines.add(line);
        return lines;
    }

    static String heading(Choice choice) {
        return choice.action().map(Action::label).orElse(choice.label());
    }

    /** Why it is disabled comes first; an item with no detail of its own shows what the list may have cut. */
    static View detail(Choice choice) {
        List<View> parts = new ArrayList<>();
        choice.refusal().ifPresent(reason -> parts.add(Text.of(Wording.sentence(reason), Style.WARNING)));
        if (choice.item().detail().isPresent()) {
            parts.add(choice.item().detail().get());
        } else {
            if (Cells.width(heading(choice)) > DETAIL_WIDTH - 4) {
                parts.add(Text.of(heading(choice)));
            }
            if (!choice.item().note().spans().isEmpty()) {
                parts.add(choice.item().note());
            }
            if (choice.opensSubmenu()) {
                String inside =
                        choice.children().stream().limit(6).map(Choice::label).collect(Collectors.joining(", "));
                parts.add(Text.of(inside + (choice.children().size() > 6 ? ", …" : ""), Style.MUTED));
            }
        }
        return parts.size() == 1 ? parts.get(0) : Split.rows(parts);
    }

    @SuppressWarnings("ReferenceEquality") // A menu of thousands is measured once, not at every key.
    private void sync() {
        if (listed != trail.choices()) {
            listed = trail.choices();
            list.show(listed.stream().map(MenuPane::item).toList());
        }
        list.point(trail.cursor());
    }

    private static Item item(Choice choice) {
        Text note = choice.item().note();
        Text shown = choice.refusal()
                .map(reason -> note.then((note.spans().isEmpty() ? "(" : " (") + reason + ")"))
                .orElse(note);
        return new Item(
                choice.key().orElse(Item.NO_KEY),
                choice.label(),
                shown,
                choice.refusal().isEmpty(),
                "");
    }
}
