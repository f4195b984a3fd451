package dev.stoa.app.cli;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Printable;
import dev.stoa.api.host.Seat;
import dev.stoa.app.cli.flags.ExitStatus;
import dev.stoa.app.cli.flags.GameFlags;
import dev.stoa.app.cli.flags.SaveFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.game.BotGame;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.RunningGame;
import dev.stoa.app.platform.game.TurnLog;
import dev.stoa.app.platform.match.PlayedMoves;
import dev.stoa.data.save.SaveSlot;
import dev.stoa.data.store.StoreException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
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

    @Mixin
    private ProgramFlags programFlags;

    @Mixin
    private SaveFlags saveFlags;

    @Option(
            names = "--opening",
            paramLabel = "N",
            order = 7,
            description = "Make the first N moves at random, as a tournament does.")
    private long opening;

    @Option(names = "--trace", order = 10, description = "Print every message.")
    private boolean trace;

    @Option(names = "--record", paramLabel = "FILE", order = 11, description = "Record the game in this file.")
    private @Nullable Path recordTo;

    @Override
    @SuppressWarnings("try") // The watch works for as long as it is open.
    int run(CommandContext context) throws StoreException {
        NewGame game = gameFlags.game();
        long maxTurns = botFlags.maxTurns();
        UsageException.requireWithin("--opening", opening, 0, Integer.MAX_VALUE);
        try (BotProcesses processes = new BotProcesses(programFlags, context)) {
            ConfiguredMode installed = ConfiguredMode.installed(context.installation(), game.modeId(), game.settings());
            String bot = botFlags.bot().orElse(installed.defaultBot());
            ConfiguredMode configured = processes.withProcesses(
                    installed,
                    Stream.concat(game.players().values().stream(), Stream.of(bot))
                            .toList());
            Lineup lineup = Lineup.ofBots(configured, game.players(), bot, (int) opening);
            RunningGame running = RunningGame.start(configured, configured.firstSeed(game.seed(), 1));
            processes.startPrograms();
            BotFlags.mentionRecommended(game, configured, List.of(), context);
            gameFlags.announce(running.seed(), context.err());
            try (SaveSlot slot = saveFlags
                            .claim(context.player().saves(), context.streams()::confirms)
                            .orElse(null);
                    ExtensionBotWatch watch = new ExtensionBotWatch(Stream.of(lineup), context.warnings())) {
                Follower follower = new Follower(running, context.out());
                new BotGame(running, lineup, new BotRunner(lineup, running.seed()))
                        .play(maxTurns, Optional.ofNullable(recordTo), follower);
                if (slot != null) {
                    save(follower.kept, forResuming(configured, game.players(), bot), slot, context);
                }
            }
            StringJoiner line = new StringJoiner(" ").add("Outcome: " + BotRunner.result(running.outcome()));
            running.metrics().forEach((name, value) -> line.add(name + "=" + value));
            context.out().println(Printable.line(line.toString()));
            return ExitStatus.DONE;
        }
    }

    /** A person takes the first seat that {@code --seat} has not named, and the bots keep theirs. */
    private static Lineup forResuming(ConfiguredMode configured, Map<String, String> named, String bot) {
        Map<String, String> players = new LinkedHashMap<>(named);
        configured
                .wired()
                .seats()
                .forEach(seat -> players.putIfAbsent(seat, players.containsValue(Seat.HUMAN) ? bot : Seat.HUMAN));
        return Lineup.forPlay(configured, players);
    }

    private static void save(PlayedMoves played, Lineup lineup, SaveSlot slot, CommandContext context)
            throws StoreException {
        played.save(lineup, context.installation().contentLoader(), slot);
        context.streams().tell("Saved. To go on: stoa resume " + ShellText.argument(slot.name()));
    }

    /** Prints the trace, and keeps what a save needs. */
    private final class Follower implements BotGame.Observer {
        private final RunningGame game;
        private final PrintWriter out;
        private final PlayedMoves kept;

        Follower(RunningGame game, PrintWriter out) {
            this.game = game;
            this.out = out;
            this.kept = new PlayedMoves(game);
        }

        @Override
        public TurnLog.Extra extra() {
            return trace ? TurnLog.Extra.DETAILS : TurnLog.Extra.NONE;
        }

        @Override
        public void turnTaken(String action, TurnLog log) {
            if (saveFlags.name().isPresent()) {
                kept.add(action, log.messages());
            }
            if (trace) {
                log.lines()
                        .forEach(line -> out.println(
                                Printable.line(game.withAddressee(line).text())));
            }
        }
    }
}
