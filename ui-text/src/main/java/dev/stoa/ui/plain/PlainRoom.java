package dev.stoa.ui.plain;

import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.ui.controller.GameController;
import dev.stoa.ui.controller.RoomController;
import dev.stoa.ui.controller.RoomText;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The other people at a match on a server, line by line: the commands that begin with a slash, and whom the player waits for. */
final class PlainRoom {
    static final List<String> HELP = List.of(
            "/say TEXT: chat. /who: the seats, who is here, and the clock. /leave: leave the match for good.",
            "/start: begin your match with bots in its open seats. When a player asks to undo, undo agrees and /refuse does not.");

    private static final String COMMANDS = "/(say|who|leave|start|refuse)(\\s.*)?";

    private final GameController controller;
    private final LineConsole console;
    private final Runnable leave;
    private Optional<String> waiting = Optional.empty();

    PlainRoom(GameController controller, LineConsole console, Runnable leave) {
        this.controller = controller;
        this.console = console;
        this.leave = leave;
    }

    /** Says whom the player waits for, when that changes, and rings when the wait is over. */
    void afterTurn() {
        Optional<String> now = controller.turn().waitingText();
        if (now.isEmpty() && waiting.isPresent()) {
            console.bell();
        }
        now.filter(any -> !now.equals(waiting)).ifPresent(console::say);
        waiting = now;
    }

    /** Carries out a line that is one of the room's commands, and tells whether it was. */
    boolean take(String line) {
        Optional<RoomController> room = controller.room().filter(any -> line.matches(COMMANDS));
        room.ifPresent(open -> run(open, line));
        return room.isPresent();
    }

    private void run(RoomController room, String line) {
        String[] words = line.split("\\s", 2);
        switch (words[0]) {
            case "/say" -> room.say(words.length > 1 ? words[1] : "");
            case "/start" -> room.startWithBots();
            case "/refuse" -> room.refuseUndo();
            case "/leave" -> {
                leaveForGood(room);
                return;
            }
            default -> who(room);
        }
        controller.turns().refresh();
    }

    void who(RoomController room) {
        MatchListing match = room.match();
        console.say("Match " + match.id() + ". "
                + RoomText.people(match).plain().replace("▸", "").replace("  ", "; ")
                + match.deadline()
                        .map(deadline -> ". Clock: " + RoomText.timeLeft(deadline, Instant.now()))
                        .orElse("") + ".");
    }

    private void leaveForGood(RoomController room) {
        Optional<String> question = room.leaveQuestion();
        if (question.isEmpty()) {
            console.say("You have no seat to leave to a bot. To go, type quit.");
        } else if (console.confirm(question.get()) && room.leaveForGood()) {
            leave.run();
        }
    }
}
