package dev.stoa.app.server.account;

import dev.stoa.api.game.Bots;
import dev.stoa.api.host.Printable;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.data.store.GameFiles;
import dev.stoa.data.text.Problem;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The rules for a player's name. A name is also a folder's, and stands beside the names of bots in a seat. */
public final class PlayerNames {
    private static final int LONGEST = 20;
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_-]{0," + (LONGEST - 1) + "}");

    /** Words that stand for a seat's player or for the server, and the bots that Stoa itself may add to any mode. */
    private static final Set<String> RESERVED = Set.of(
            Seat.HUMAN,
            SeatHolder.ANYONE,
            "anyone",
            "you",
            "bot",
            "server",
            "stoa",
            Bots.RANDOM,
            Bots.MCTS,
            Bots.SEARCH);

    private final Set<String> bots;

    /** {@code bots} are those of the installed modes. */
    public PlayerNames(Collection<String> bots) {
        this.bots = bots.stream().map(bot -> bot.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    }

    /** Returns the one spelling of a name, which is in lower case, or nothing if it is no name. */
    public static Optional<String> canonical(String typed) {
        return NAME.matcher(typed).matches() && GameFiles.problemWith(typed).isEmpty()
                ? Optional.of(typed.toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    boolean isReserved(String name) {
        return RESERVED.contains(name) || bots.contains(name);
    }

    /** Returns why a new player cannot have a name, if they cannot. */
    Optional<String> problemWith(String typed) {
        Optional<String> name = canonical(typed);
        if (name.isEmpty()) {
            return Optional.of(Printable.line(Problem.quote(typed)) + " cannot be a name here. Use up to " + LONGEST
                    + " letters, digits, - and _, beginning with a letter, as in: ssh ann@HOST");
        }
        return name.filter(this::isReserved)
                .map(taken -> "'" + taken
                        + "' could be mistaken for a bot or the server. Choose another name, as in: ssh ann@HOST");
    }
}
