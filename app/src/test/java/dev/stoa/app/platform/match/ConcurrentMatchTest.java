package dev.stoa.app.platform.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.match.Pace;
import dev.stoa.api.internal.match.SeatView;
import dev.stoa.app.Cli;
import dev.stoa.app.Homes;
import dev.stoa.app.SeatedModes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many threads fight over one match. The seed fixes what each tries, and any order of theirs must give a sound game. */
class ConcurrentMatchTest {
    private static final int THREADS_PER_SEAT = 3;
    private static final int SPECTATORS = 4;

    /** A move that the match took. */
    private record Accepted(long turnId, String seat, String action) {}

    private final Queue<Accepted> accepted = new ConcurrentLinkedQueue<>();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void whatEverySessionSawIsWhatWasRecorded(long seed, @TempDir Path home) throws Exception {
        Cli cli = SeatedModes.withRace(home);
        Path recording = home.resolve("game.jsonl");
        MatchFactory matches = Homes.matches(home, false);
        NewGame game = new NewGame(
                "race",
                Map.of("goal", "400", "runners", "3"),
                OptionalLong.of(seed),
                Map.of("fox", "random", "owl", Seat.HUMAN));
        Match match = matches.start(
                matches.prepare(game), Optional.of(matches.player().saves().claim("shared")), Optional.of(recording));
        List<Callable<List<String>>> work = new ArrayList<>();
        for (int i = 0; i < 2 * THREADS_PER_SEAT + SPECTATORS; i++) {
            SeatSession session = match.join(i < 2 * THREADS_PER_SEAT ? Set.of(i % 2 * 2) : Set.of());
            Dice dice = Dice.seeded(seed).stream("thread " + i);
            work.add(() -> playToTheEnd(match, session, dice));
        }

        ExecutorService threads = Executors.newFixedThreadPool(work.size());
        List<Future<List<String>>> seen = threads.invokeAll(work);
        threads.shutdown();

        List<JsonObject> turns = Files.readAllLines(recording).stream()
                .skip(1)
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        List<String> messages = turns.stream()
                .map(turn -> turn.getAsJsonArray("messages").get(0).getAsString())
                .toList();
        for (Future<List<String>> each : seen) {
            assertThat(each.get()).isEqualTo(messages);
        }
        assertThat(accepted.stream().sorted(Comparator.comparingLong(Accepted::turnId)))
                .hasSizeGreaterThan(100)
                .containsExactlyElementsOf(IntStream.range(0, turns.size())
                        .mapToObj(i -> new Accepted(
                                i,
                                turns.get(i).get("seat").getAsString(),
                                turns.get(i).get("action").getAsString()))
                        .filter(move -> !move.seat().equals("fox"))
                        .toList());
        assertThat(cli.ok("replay", recording, "--verify")).startsWith("Verified: all " + turns.size());
        assertThat(cli.line("", "resume shared --json").lastObject().get("fingerprint"))
                .isEqualTo(turns.get(turns.size() - 1).get("fingerprint"));
    }

    /** Sends good, late and repeated moves, has others come and go, and returns the messages that it was told. */
    private List<String> playToTheEnd(Match match, SeatSession session, Dice dice) {
        List<String> told = new ArrayList<>();
        try (session) {
            session.setPace(Pace.botsAtOnce(Pace.UNLIMITED));
            for (SeatView view = session.update(); ; view = session.update()) {
                view.news().messages().forEach(message -> told.add(message.text()));
                if (view.outcome().isPresent()) {
                    return told;
                }
                for (int tries = dice.between(0, 2); tries > 0; tries--) {
                    tryMove(session, view.turnId() - dice.between(0, 3), dice);
                }
                if (dice.below(10) == 0) {
                    match.join(Set.of()).close();
                }
                tryMove(session, view.turnId(), dice);
                session.awaitChange();
            }
        }
    }

    private void tryMove(SeatSession session, long turnId, Dice dice) {
        String action = dice.pick(List.of("walk", "run"));
        try {
            session.move(turnId, action);
            accepted.add(new Accepted(turnId, session.ownSeats().get(0).name(), action));
        } catch (RefusedException refused) {
            assertThat(refused)
                    .hasMessageMatching("It is the turn of \\w+.|That move came too late.*|The game is over.");
        }
    }
}
