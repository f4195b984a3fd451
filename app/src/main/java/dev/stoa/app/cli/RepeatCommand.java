package dev.stoa.app.cli;

import dev.stoa.api.host.Seat;
import dev.stoa.app.platform.game.BotRunner;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the {@code stoa run} that plays one game of a simulation or a tournament again. */
record RepeatCommand(CommandContext context, BotProcesses processes, long maxTurns) {
    /** A game is {@code timed} again only if it must be, since a Java bot's stack trace is shown only when it runs in Stoa's own process. */
    String of(ConfiguredMode mode, Map<String, String> settings, Lineup lineup, long seed, boolean timed) {
        List<String> words = new ArrayList<>(List.of("stoa", "run", mode.modeId(), "--seed", Long.toString(seed)));
        settings.forEach((name, value) -> {
            if (mode.wired().options().asMap().containsKey(name)) {
                words.addAll(List.of("--set", name + "=" + value));
            }
        });
        List<Seat> seats = lineup.seats();
        if (seats.stream().map(Seat::player).distinct().count() == 1) {
            words.addAll(List.of("--bot", seats.get(0).player()));
        } else {
            seats.forEach(seat -> words.addAll(List.of("--seat", seat.name() + "=" + seat.player())));
        }
        if (lineup.opening() > 0) {
            words.addAll(List.of("--opening", Integer.toString(lineup.opening())));
        }
        if (maxTurns != BotRunner.DEFAULT_MAX_TURNS) {
            words.addAll(List.of("--max-turns", Long.toString(maxTurns)));
        }
        words.addAll(processes.flagsFor(lineup, timed));
        context.installation().extraPlugins().forEach(plugin -> words.addAll(List.of("--plugin", plugin.toString())));
        words.add("--debug");
        return words.stream().map(ShellText::argument).collect(Collectors.joining(" "));
    }
}
