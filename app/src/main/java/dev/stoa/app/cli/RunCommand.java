package dev.stoa.app.cli;

import dev.stoa.api.game.RefusedException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Printable;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.GameFlags;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.data.recording.RecordingHeader;
import dev.stoa.data.recording.RecordingWriter;
import dev.stoa.data.store.StoreException;
import java.nio.file.Path;
import java.util.List;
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
        Lineup lineup = Lineup.ofBots(configured, game.players(), botFlags.bot().orElse(configured.defaultBot()));
        RunningGame running = RunningGame.start(configured, configured.firstSeed(game.seed(), 1));
        BotFlags.mentionRecommended(gameFlags.game(), configured, List.of(), context);
        gameFlags.announce(running.seed(), context.err());
        BotRunner bots = new BotRunner(lineup, running.seed());
        try (RecordingWriter recording = recordTo == null
                ? null
                : RecordingWriter.create(
                        recordTo,
                        RecordingHeader.of(
                                running.origin().withPlayers(lineup.players()),
                                running.position(),
                                Optional.empty()))) {
            while (running.outcome().isEmpty() && running.turn() < maxTurns) {
                String action = running.ask(bots);
                TurnLog told = play(
                        running,
                        action,
                        lineup.seats().get(running.seatToMove()).player(),
                        context);
                if (recording != null) {
                    recording.write(running.recorded(action, told.messages()));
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
            TurnLog told = running.apply(action, new TurnLog(trace ? TurnLog.Extra.DETAILS : TurnLog.Extra.NONE));
            if (trace) {
                told.lines().forEach(line -> context.out()
                        .println(Printable.line(running.withAddressee(line).text())));
            }
            return told;
        } catch (RefusedException e) {
            throw running.botRefused(botName, e);
        }
    }
}
