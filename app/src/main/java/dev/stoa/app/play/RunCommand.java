package dev.stoa.app.play;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.Context;
import dev.stoa.app.cli.ExitStatus;
import dev.stoa.app.cli.StoaCommand;
import dev.stoa.app.match.BotPlay;
import dev.stoa.app.match.Match;
import dev.stoa.app.match.Setup;
import dev.stoa.app.match.Transcript;
import dev.stoa.data.recording.Header;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.recording.Turn;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code stoa run}. */
@Command(name = "run", sortOptions = false, description = "Let a bot play one game.")
public final class RunCommand extends StoaCommand {
    @Mixin
    private GameFlags gameFlags;

    @Mixin
    private BotFlags botFlags;

    @Option(names = "--trace", order = 10, description = "Print every message.")
    private boolean trace;

    @Option(names = "--record", paramLabel = "FILE", order = 11, description = "Record the game in this file.")
    private @Nullable Path recordTo;

    @Override
    protected int run(Context context) throws StoreException {
        NewGame game = gameFlags.game();
        long maxTurns = botFlags.maxTurns();
        Setup setup = Setup.installed(context.installation(), game.modeId(), game.settings());
        String botName = setup.botName(botFlags.bot());
        Match match = Match.start(setup, setup.firstSeed(game.seed(), 1));
        gameFlags.announce(match.seed(), context);
        Bot bot = setup.bot(botName);
        Dice dice = BotPlay.dice(match.seed());
        try (RecordingWriter recording = recordTo == null
                ? null
                : RecordingWriter.create(recordTo, Header.of(match.origin(), match.position(), Optional.empty()))) {
            while (match.outcome().isEmpty() && match.turn() < maxTurns) {
                String action = match.ask(bot, dice);
                Transcript told = play(match, action, botName, context);
                if (recording != null) {
                    recording.write(Turn.of(action, told.messages(), match.position(), match.outcome()));
                }
            }
        }
        StringJoiner line = new StringJoiner(" ").add("Outcome: " + BotPlay.result(match.outcome()));
        match.metrics().forEach((name, value) -> line.add(name + "=" + value));
        context.out().println(Printable.line(line.toString()));
        return ExitStatus.DONE;
    }

    private Transcript play(Match match, String action, String botName, Context context) {
        try {
            Transcript told = match.apply(action, new Transcript(trace));
            if (trace) {
                told.lines().forEach(line -> context.out().println(Printable.line(line)));
            }
            return told;
        } catch (RefusedException e) {
            throw new HostException(
                    "The bot '" + botName + "' was refused at turn " + (match.turn() + 1) + ". " + e.getMessage(), e);
        }
    }
}
