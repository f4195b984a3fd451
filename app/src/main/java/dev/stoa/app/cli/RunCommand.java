package dev.stoa.app.cli;

import dev.stoa.api.dice.Dice;
import dev.stoa.api.game.Bot;
import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Printable;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.data.recording.RecordedTurn;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingWriter;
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
final class RunCommand extends StoaCommand {
    @Mixin
    private GameFlags gameFlags;

    @Mixin
    private BotFlags botFlags;

    @Option(names = "--trace", order = 10, description = "Print every message.")
    private boolean trace;

    @Option(names = "--record", paramLabel = "FILE", order = 11, description = "Record the game in this file.")
    private @Nullable Path recordTo;

    @Override
    int run(CommandContext context) throws StoreException {
        NewGame game = gameFlags.game();
        long maxTurns = botFlags.maxTurns();
        ConfiguredMode configured = ConfiguredMode.installed(context.installation(), game.modeId(), game.settings());
        String botName = configured.botName(botFlags.bot());
        RunningGame running = RunningGame.start(configured, configured.firstSeed(game.seed(), 1));
        gameFlags.announce(running.seed(), context);
        Bot bot = configured.bot(botName);
        Dice dice = BotRunner.dice(running.seed());
        try (RecordingWriter recording = recordTo == null
                ? null
                : RecordingWriter.create(
                        recordTo, RecordingHeader.of(running.origin(), running.position(), Optional.empty()))) {
            while (running.outcome().isEmpty() && running.turn() < maxTurns) {
                String action = running.ask(bot, dice);
                TurnLog told = play(running, action, botName, context);
                if (recording != null) {
                    recording.write(RecordedTurn.of(action, told.messages(), running.position(), running.outcome()));
                }
            }
        }
        StringJoiner line = new StringJoiner(" ").add("Outcome: " + BotRunner.result(running.outcome()));
        running.metrics().forEach((name, value) -> line.add(name + "=" + value));
        context.out().println(Printable.line(line.toString()));
        return ExitStatus.DONE;
    }

    private TurnLog play(RunningGame running, String action, String botName, CommandContext context) {
        try {
            TurnLog told = running.apply(action, new TurnLog(trace));
            if (trace) {
                told.lines().forEach(line -> context.out().println(Printable.line(line)));
            }
            return told;
        } catch (RefusedException e) {
            throw new HostException(
                    "The bot '" + botName + "' was refused at turn " + (running.turn() + 1) + ". " + e.getMessage(), e);
        }
    }
}
