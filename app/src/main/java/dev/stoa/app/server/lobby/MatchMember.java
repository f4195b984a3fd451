package dev.stoa.app.server.lobby;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.internal.match.RoomView;
import dev.stoa.app.platform.match.MatchControl;
import dev.stoa.app.platform.match.Membership;
import dev.stoa.app.platform.match.SeatSession;
import java.util.Set;
import java.util.function.Consumer;

/** One session's place in a {@link HostedMatch}. It checks that its player may do what they ask. */
final class MatchMember implements Membership {
    private final HostedMatch match;
    private final MatchRoom room;
    private final Visitor visitor;
    private final boolean plays;
    private final long lastLineBefore;
    private final SeatSession session;

    /** Joins the game. A member that {@code plays} has the player's seats, and any other only watches. */
    MatchMember(HostedMatch match, MatchRoom room, Visitor visitor, boolean plays, MatchControl game) {
        this.match = match;
        this.room = room;
        this.visitor = visitor;
        this.plays = plays;
        this.lastLineBefore = room.chat().lastNumber();
        this.session = game.join(plays ? Set.copyOf(room.roster().seatsOf(visitor.name())) : Set.of(), this);
    }

    SeatSession session() {
        return session;
    }

    boolean plays() {
        return plays;
    }

    @Override
    public String player() {
        return visitor.name();
    }

    @Override
    public boolean isShared() {
        return !plays || room.view().match().shared();
    }

    /** Of the lines from before the player came, only the chat is of interest. */
    @Override
    public RoomView view() {
        RoomView whole = room.view();
        return new RoomView(
                whole.match(),
                whole.lines().stream()
                        .filter(line ->
                                line.number() > lastLineBefore || line.speaker().isPresent())
                        .toList(),
                whole.undo());
    }

    /** A player who is alone can be watched, but is not spoken to unasked. */
    @Override
    public void say(String text) {
        act(game -> {
            String owner = room.roster().creator();
            if (!plays && !room.view().match().shared() && !room.chat().hasSpoken(owner)) {
                throw new RefusedException("You can chat here once " + owner + " has said something.");
            }
            room.chat().say(visitor.account(), text);
        });
    }

    @Override
    public void requestUndo() {
        act(game -> {
            if (!plays || room.isOver()) {
                throw new RefusedException(plays ? "The game is over." : "Only a player can ask to take a move back.");
            }
            room.undo().askOrAgree(visitor.account(), room.roster(), game);
        });
    }

    @Override
    public void refuseUndo() {
        act(game -> room.undo().refuse(player()));
    }

    @Override
    public void startWithBots() {
        act(game -> match.asShared()
                .changeSeats(SeatRules.fillWithBots(
                        room.roster(), player(), room.terms().bot())));
    }

    @Override
    public void leaveForGood() {
        act(game -> match.asShared().leaveForGood(player()));
    }

    private void act(Consumer<MatchControl> request) {
        match.lock().run(() -> {
            session.requireOpen();
            match.changeRoom(request);
        });
    }

    @Override
    public void left() {
        visitor.whenLeaving().run();
        match.left(this);
    }
}
