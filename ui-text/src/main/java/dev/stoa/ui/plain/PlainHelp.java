package dev.stoa.ui.plain;

import dev.stoa.api.internal.match.MatchSession;
import java.util.List;

/** What {@code ?} prints in a game. */
final class PlainHelp {
    private static final List<String> COMMANDS = List.of(
            "Type the number of a choice, the letter after it, or an action's id, and press Enter.",
            "? 2: the details of choice 2. details: those of every choice.",
            "0 or back: leave a submenu. look: the scene again. log: the latest messages.",
            "up, down, left, right, and diagonals such as up-left: move, where the game has moves.",
            "In a game that runs by itself, an empty line takes a turn and end runs to the end.",
            "On a board, type a cell such as d3, or two for a move. ID:TEXT gives an action its text.",
            "For a card, type its short name or its full one. To choose several things, type them on one line.",
            "undo and hint, where the game has them. >: wait to the end, where the game can.",
            "quit: save and leave. So does the end of input.");

    private PlainHelp() {}

    static void print(MatchSession session, LineConsole console) {
        console.say(session.mode().help().lines().toList());
        console.say(COMMANDS);
        session.room().ifPresent(any -> console.say(PlainRoom.HELP));
    }
}
