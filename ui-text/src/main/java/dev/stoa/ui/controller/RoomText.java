package dev.stoa.ui.controller;

import dev.stoa.api.host.Message;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.MatchListing;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.api.internal.match.SeatHolder;
import dev.stoa.api.view.Style;
import dev.stoa.api.view.Text;
import dev.stoa.ui.text.NumberText;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Words the people and the clock of a match on a server, for both front ends. */
public final class RoomText {
    private static final int NAMED_SPECTATORS = 2;

    private RoomText() {}

    /** Says whom the player waits for. */
    static String waitingFor(Seat seat, MatchListing match) {
        if (!match.hasBegun()) {
            return "Waiting for players to join match " + match.id() + "…";
        }
        return match.seats().stream()
                .filter(holder -> holder.seat().equals(seat.name()) && seat.isHuman())
                .findFirst()
                .map(holder -> "Waiting for " + holder.name()
                        + (match.seats().size() > 1 ? " (" + seat.name() + ")" : "") + "…")
                .orElseGet(() -> SharedText.waitingFor(seat));
    }

    /** Such as {@code north: ann  south: bob, away  zed watches}, with the seat to move marked. */
    public static Text people(MatchListing match) {
        Text line = Text.EMPTY;
        for (SeatHolder seat : match.seats()) {
            boolean moves = match.mover().equals(Optional.of(seat));
            boolean away =
                    seat.kind() == SeatHolder.Kind.PLAYER && !match.present().contains(seat.name());
            line = line.then(line.spans().isEmpty() ? "" : "  ")
                    .then(
                            match.seats().size() == 1 ? "" : (moves ? "▸" : "") + seat.seat() + ": ",
                            moves ? Style.STRONG : Style.MUTED)
                    .then(
                            seat.describe() + (away ? ", away" : ""),
                            away || seat.isVacant() ? Style.WARNING : Style.INFO);
        }
        List<String> spectators = match.spectators();
        return spectators.isEmpty()
                ? line
                : line.then(
                        "  watching: "
                                + (spectators.size() <= NAMED_SPECTATORS
                                        ? String.join(", ", spectators)
                                        : spectators.size()),
                        Style.MUTED);
    }

    /** Such as {@code 0:45 left} or {@code 5 hours left}. */
    public static String timeLeft(Instant deadline, Instant now) {
        Duration left = Duration.between(now, deadline).plusMillis(999);
        if (left.toSeconds() <= 0) {
            return "out of time";
        }
        if (left.toHours() == 0) {
            return String.format(Locale.ROOT, "%d:%02d left", left.toMinutes(), left.toSecondsPart());
        }
        return (left.toDays() < 2 ? NumberText.count(left.toHours(), "hour") : NumberText.count(left.toDays(), "day"))
                + " left";
    }

    /** Chat from {@code before} the player came says so, since it is shown after the latest moves. */
    static Message message(RoomView.Line line, boolean before) {
        return line.speaker()
                .map(name -> new Message("<" + name + (before ? ", earlier" : "") + "> " + line.text(), Style.SPECIAL))
                .orElse(new Message(line.text(), Style.INFO));
    }
}
