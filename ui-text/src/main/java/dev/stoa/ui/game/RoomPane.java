package dev.stoa.ui.game;

import dev.stoa.api.internal.match.Room;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.controller.RoomController;
import dev.stoa.ui.controller.RoomText;
import dev.stoa.ui.input.InputEvent;
import dev.stoa.ui.input.Key;
import dev.stoa.ui.text.StyledLine;
import dev.stoa.ui.widget.Dialog;
import dev.stoa.ui.widget.ListItem;
import dev.stoa.ui.widget.Screen;
import dev.stoa.ui.widget.ScreenStack;
import dev.stoa.ui.widget.TextField;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;

/** The line over the log of a game on a server. It shows the clock and who is there, and chat is typed in it. */
final class RoomPane {
    static final char CHAT = '/';

    private static final int FIELD_CELLS = 44;
    private static final Duration LITTLE_TIME = Duration.ofSeconds(15);

    private final ScreenStack screens;
    private final Optional<RoomController> room;
    private Optional<TextField> chat = Optional.empty();
    private long drawnAt;

    RoomPane(ScreenStack screens, Optional<RoomController> room) {
        this.screens = screens;
        this.room = room;
    }

    private Optional<RoomController> withOthers() {
        return room.filter(RoomController::hasOthers);
    }

    /** Returns what to draw now; nothing for a player who is alone. */
    Optional<StyledLine> line() {
        drawnAt = InputEvent.now();
        return chat.map(field -> Text.of("Say: ", Style.SPECIAL)
                        .then(field.around(FIELD_CELLS))
                        .then("  Enter sends, Esc cancels", Style.MUTED))
                .or(() -> withOthers().map(RoomPane::status))
                .map(StyledLine::of);
    }

    private static Text status(RoomController room) {
        Instant now = Instant.now();
        Text clock = room.match()
                .deadline()
                .map(deadline -> Text.of(
                        RoomText.timeLeft(deadline, now) + "  ",
                        now.plus(LITTLE_TIME).isAfter(deadline) ? Style.DANGER : Style.STRONG))
                .orElse(Text.EMPTY);
        return clock.then(room.undoToAnswer()
                .map(name -> Text.of(name + " asks to take a move back. Press Esc to agree or refuse.", Style.WARNING))
                .orElseGet(() -> RoomText.people(room.match())));
    }

    /** The milliseconds until the clock shows another time. */
    long due(long now) {
        return room.flatMap(open -> open.match().deadline())
                .map(deadline -> Duration.between(Instant.now(), deadline))
                .filter(left -> left.toSeconds() >= -1)
                .map(left -> drawnAt + (left.toHours() == 0 ? 1000 : 60_000) - now)
                .orElse(Screen.NEVER);
    }

    /** Returns whether the clock is to be drawn again. */
    boolean tick(long now) {
        boolean due = due(now) <= 0;
        drawnAt = due ? now : drawnAt;
        return due;
    }

    boolean isTyping() {
        return chat.isPresent();
    }

    /** Opens the field for chat if the key is the one for that and somebody could read it, and tells whether it has. */
    boolean opensOn(Key key) {
        if (!key.is(CHAT) || withOthers().isEmpty()) {
            return false;
        }
        openChat();
        return true;
    }

    private void openChat() {
        chat = Optional.of(new TextField(Room.LONGEST_CHAT));
        screens.markChanged();
    }

    /** Takes a key while chat is typed. A line that is refused stays in the field. */
    void type(Key key) {
        TextField field = chat.orElseThrow();
        if (TextField.edits(key)) {
            field.press(key);
        } else if (key.is(Key.Type.ESCAPE)
                || (key.is(Key.Type.ENTER)
                        && (field.text().isBlank() || room.orElseThrow().say(field.text())))) {
            chat = Optional.empty();
            screens.markChanged();
        }
    }

    /** A line that is typed fast, or over a slow link, comes in one piece with its Enter. */
    void paste(String text) {
        chat.orElseThrow().paste(text);
        if (text.endsWith("\r") && text.lines().count() == 1) {
            type(Key.of(Key.Type.ENTER));
        }
    }

    /** Adds the room's choices to the menu under Esc. {@code guard} runs a choice as the game's screen runs a key. */
    void addChoices(Dialog dialog, Consumer<Runnable> guard, Runnable undo) {
        withOthers().ifPresent(open -> {
            open.undoToAnswer().ifPresent(name -> dialog.with(
                            ListItem.NO_KEY, "Agree to take the move back", () -> guard.accept(undo))
                    .with(ListItem.NO_KEY, "Refuse to take it back", () -> guard.accept(open::refuseUndo)));
            if (open.mayStartWithBots()) {
                dialog.with(ListItem.NO_KEY, RoomController.START_LABEL, () -> guard.accept(open::startWithBots));
            }
            dialog.with(CHAT, "Chat", this::openChat);
        });
    }

    void addLeaving(Dialog dialog, Consumer<Runnable> guard) {
        room.ifPresent(open -> open.leaveQuestion()
                .ifPresent(question -> dialog.with(
                        ListItem.NO_KEY,
                        "Leave the match for good",
                        () -> screens.open(Dialog.question(
                                screens,
                                question,
                                () -> guard.accept(() -> {
                                    if (open.leaveForGood()) {
                                        screens.back();
                                    }
                                }))))));
    }
}
