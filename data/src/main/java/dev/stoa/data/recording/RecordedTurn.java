package dev.stoa.data.recording;

import dev.stoa.api.game.Outcome;
import dev.stoa.api.host.Message;
import dev.stoa.api.view.Style;
import dev.stoa.data.store.GamePosition;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A line of a recording.
 *
 * @param turn its number, from 1
 * @param seat the seat that moved, in a game of several
 * @param styles the style of each message
 * @param fingerprint of the game after the turn
 * @param outcome the result, if the turn ended the game
 */
public record RecordedTurn(
        long turn,
        Optional<String> seat,
        String action,
        List<String> messages,
        List<Style> styles,
        String fingerprint,
        Optional<String> outcome) {
    public static RecordedTurn of(
            Optional<String> seat,
            String action,
            List<Message> messages,
            GamePosition after,
            Optional<Outcome> outcome) {
        return new RecordedTurn(
                after.turn(),
                seat,
                action,
                messages.stream().map(Message::text).toList(),
                messages.stream().map(Message::style).toList(),
                after.fingerprint(),
                outcome.map(Outcome::result));
    }

    public List<Message> styledMessages() {
        return IntStream.range(0, messages.size())
                .mapToObj(i -> new Message(messages.get(i), i < styles.size() ? styles.get(i) : Style.PLAIN))
                .toList();
    }
}
