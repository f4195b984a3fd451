package dev.stoa.app.platform.game;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import java.util.List;

/** A bot that thinks in another process, where it can be stopped. Many games may use it at once. */
public interface ExternalBot {
    /** Takes a seat of one game. */
    Player sit(List<Seat> seats, int seat);

    /** The bot in that seat. */
    interface Player {
        /** Returns its answer, which nobody has checked yet, or throws a {@link BotFailure}. */
        String choose(RunningGame game, Dice dice);

        /** Is given the messages of each turn, with the private ones of every seat. */
        default void hear(List<Message> messages) {}

        /** The game has ended, or is given up, with a result such as {@code unfinished}. */
        default void leave(RunningGame game, String result) {}

        /** Its answer was no move, so nothing more that its process says can be trusted. */
        default void dismiss() {}
    }
}
