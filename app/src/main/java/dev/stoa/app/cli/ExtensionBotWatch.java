package dev.stoa.app.cli;

import dev.stoa.app.platform.game.ExtensionBot;
import dev.stoa.app.platform.game.Lineup;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Names the bots from extensions that misbehave in this process: one that never answers while the games run, and one that changes its game at their end. */
final class ExtensionBotWatch implements AutoCloseable {
    private static final Duration SLOW = Duration.ofSeconds(5);

    private final List<ExtensionBot> bots;
    private final Consumer<String> warnings;
    private final Set<String> named = new HashSet<>();
    private final Optional<Timer> timer;

    ExtensionBotWatch(Stream<Lineup> lineups, Consumer<String> warnings) {
        this.bots = lineups.flatMap(Lineup::extensionBots).toList();
        this.warnings = warnings;
        this.timer = bots.isEmpty() ? Optional.empty() : Optional.of(new Timer("stoa-bot-watch", true));
        timer.ifPresent(started -> started.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        bots.forEach(bot -> bot.longestThought().ifPresent(thought -> check(bot, thought)));
                    }
                },
                SLOW.toMillis(),
                Duration.ofSeconds(1).toMillis()));
    }

    private void check(ExtensionBot bot, ExtensionBot.Thought thought) {
        Duration taken = Duration.ofNanos(System.nanoTime() - thought.since());
        if (taken.compareTo(SLOW) >= 0 && named.add(bot.name())) {
            warnings.accept("The bot '" + bot.name() + "' has been thinking about one move for " + taken.toSeconds()
                    + " seconds, in the game with seed " + thought.seed()
                    + ". If it loops, press Ctrl-C; with --move-time it would be stopped.");
        }
    }

    @Override
    public void close() {
        timer.ifPresent(Timer::cancel);
        bots.stream()
                .filter(ExtensionBot::hasChangedItsGame)
                .map(ExtensionBot::name)
                .distinct()
                .forEach(
                        name -> warnings.accept(
                                "The bot '" + name
                                        + "' makes moves in the game that it is given. That is a copy, so no game was harmed; to try a move, it should make a copy of its own with Rules.copy."));
    }
}
