package dev.stoa.app.platform.protocol;

import dev.stoa.api.game.Hint;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Session;
import dev.stoa.api.internal.LineInput;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.option.OptionException;
import dev.stoa.api.value.Value;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.match.SeatSession;
import dev.stoa.data.json.ObjectBuilder;
import dev.stoa.data.text.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plays a session over lines of text. A turn is on the disk before it is answered. */
public final class JsonProtocol {
    private static final int LONGEST_LINE = 4096;
    private static final String UNDO = ":undo";
    private static final String HINT = ":hint";
    private static final Pattern NEW = Pattern.compile(":new(?:\\s+(.+))?");

    private final boolean brief;
    private final PrintWriter out;
    private final Consumer<String> warnings;
    private SeatSession session;
    private Optional<RoomProtocol> room;

    /** A {@code brief} answer has no view, which is most of its cost. */
    public JsonProtocol(SeatSession session, boolean brief, PrintWriter out, Consumer<String> warnings) {
        this.session = session;
        this.brief = brief;
        this.out = out;
        this.warnings = warnings;
        this.room = session.room().map(open -> new RoomProtocol(session, open));
    }

    /** Answers until the input ends, and closes the session. A shared match is also described whenever it changes. */
    @SuppressWarnings("try") // A line may put another session in this one's place, and it is that which is closed.
    public void serve(Reader input) {
        LineInput in = new LineInput(input, LONGEST_LINE + 1);
        try (Closeable last = () -> session.close()) {
            session.onChange(session.isShared() ? in::wake : () -> {});
            answer(new ObjectBuilder());
            boolean goesOn = true;
            while (goesOn && !out.checkError()) {
                if (!session.isShared() || in.awaitLine()) {
                    goesOn = in.readLine().filter(this::take).isPresent();
                } else if (room.orElseThrow().hasNews()) {
                    answer(new ObjectBuilder());
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new HostException("Could not read the input: " + e.getMessage() + ".", e);
        }
    }

    /** Answers a line, and returns whether the session goes on. */
    private boolean take(String line) {
        ObjectBuilder extra = new ObjectBuilder();
        try {
            if (line.length() > LONGEST_LINE) {
                throw new RefusedException("A line may have " + LONGEST_LINE + " characters at the most.");
            }
            String word = line.strip();
            if (!word.startsWith(":")
                    || session.actions().stream().anyMatch(action -> action.id().equals(word))
                    || !command(word, extra)) {
                session.move(word);
            }
        } catch (RefusedException | OptionException e) {
            extra.with("error", String.valueOf(e.getMessage()));
        }
        if (room.filter(RoomProtocol::hasLeft).isPresent()) {
            return false;
        }
        answer(extra);
        return true;
    }

    /** Carries out a line that is no action, and tells whether it is one of the protocol's own. */
    private boolean command(String word, ObjectBuilder extra) {
        Matcher another = NEW.matcher(word);
        if (word.equals(UNDO)) {
            session.takeBack();
        } else if (word.equals(HINT)) {
            Hint hint = session.awaitHint(Session.UNTIL_DONE).orElseThrow();
            extra.with("hint", hint.actionId())
                    .maybe(
                            "hintText",
                            Optional.of(hint.text())
                                    .filter(text -> !text.isEmpty())
                                    .map(Value.Chars::new));
        } else if (another.matches()) {
            session = session.startAnother(seedOf(another.group(1)));
            room = Optional.empty();
        } else {
            return room.filter(open -> open.take(word)).isPresent();
        }
        return true;
    }

    private static OptionalLong seedOf(@Nullable String text) {
        try {
            return text == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text));
        } catch (NumberFormatException e) {
            throw new RefusedException("After :new may come a seed, which is a whole number that fits 64 bits, not "
                    + Problem.quote(String.valueOf(text)) + ".");
        }
    }

    /** Lets the bots move, and prints what the seat to move may see. */
    private void answer(ObjectBuilder extra) {
        session.runBots(BotRunner.DEFAULT_MAX_TURNS);
        Optional<String> saveError = session.saveNow();
        session.takeNotices().forEach(warnings);
        ObjectBuilder turn = session.atomically(this::describe).maybe("saveError", saveError.map(Value.Chars::new));
        extra.value().byName().forEach(turn::with);
        out.print(TurnSerializer.line(turn, session.isShared() ? List.of("waitingFor") : List.of()));
        out.print('\n');
        out.flush();
    }

    private ObjectBuilder describe() {
        RunningGame game = session.runningGame();
        boolean knowsSeed = !(game.info().has(Feature.SECRETS) || session.isShared())
                || game.outcome().isPresent();
        ObjectBuilder turn = TurnSerializer.describe(
                game,
                session.seats(),
                new TurnSerializer.Sight(
                        session.viewer(),
                        session.takeMessages(),
                        brief ? Optional.empty() : Optional.of(session.scene()),
                        session.observation(),
                        session.actions(),
                        knowsSeed));
        room.ifPresent(open -> open.describe(turn));
        return turn;
    }
}
