package dev.stoa.app.platform.game;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Seat;
import dev.stoa.data.text.DebugLog;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bot has given no legal move. It is the bot's fault, and not the mode's. */
public final class BotFailure extends RuntimeException {
    private static final int LONGEST_QUOTE = 500;

    private final int seat;
    private final String reason;
    private final boolean needsOwnProcess;

    /** The {@code reason} follows the bot's name in a sentence, as in {@code threw IllegalStateException}. */
    public BotFailure(List<Seat> seats, int seat, String reason, boolean needsOwnProcess, @Nullable Throwable cause) {
        super(
                "The bot '" + seats.get(seat).player() + "'"
                        + (seats.size() > 1 ? " in the seat " + seats.get(seat).name() : "") + " " + reason + ".",
                cause);
        this.seat = seat;
        this.reason = reason;
        this.needsOwnProcess = needsOwnProcess;
    }

    /** Finds the bot's failure behind what a game threw, if it was one. */
    public static Optional<BotFailure> behind(Throwable thrown) {
        return Stream.of(thrown, thrown.getCause())
                .filter(BotFailure.class::isInstance)
                .map(BotFailure.class::cast)
                .findFirst();
    }

    /** Cuts a text that came from a bot or a mode to the length that a reason may quote. */
    public static String shortened(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }

    public HostException forUser() {
        if (getCause() == null || getCause() instanceof RefusedException) {
            return new HostException(String.valueOf(getMessage()), this);
        }
        DebugLog.trace(this);
        return new HostException(getMessage() + " Its author can see where with --debug.", this);
    }

    public int seat() {
        return seat;
    }

    public String reason() {
        return reason;
    }

    /** Whether it ran out of time or ended its process, so that repeating it takes a process of its own. */
    public boolean needsOwnProcess() {
        return needsOwnProcess;
    }
}
