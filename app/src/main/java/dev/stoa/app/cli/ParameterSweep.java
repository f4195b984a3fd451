package dev.stoa.app.cli;

import dev.stoa.api.host.NewGame;
import dev.stoa.api.mode.GameMode;
import dev.stoa.api.option.Option;
import dev.stoa.app.cli.flags.GameFlags;
import dev.stoa.app.cli.flags.UsageException;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.home.Installation;
import dev.stoa.app.platform.simulation.SweepCell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What {@code --vary} asks for: names, each with its values. The last name changes fastest. */
record ParameterSweep(Map<String, List<String>> values) {
    static final int MAX_CELLS = 10_000;

    private static final Pattern RANGE = Pattern.compile("([+-]?\\d{1,10})\\.\\.([+-]?\\d{1,10})(?::(\\d{1,10}))?");

    static ParameterSweep parse(List<String> flags) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        long cells = 1;
        for (String flag : flags) {
            Map.Entry<String, String> pair = GameFlags.split("--vary", flag);
            List<String> expanded = new ArrayList<>();
            for (String part : pair.getValue().split(",", -1)) {
                expanded.addAll(expand(part.strip()));
                requireFew(cells * expanded.size());
            }
            if (values.put(pair.getKey(), expanded) != null) {
                throw new UsageException("'" + pair.getKey() + "' is varied twice; list all its values in one --vary.");
            }
            cells *= expanded.size();
        }
        return new ParameterSweep(values);
    }

    private static List<String> expand(String part) {
        Matcher range = RANGE.matcher(part);
        if (!range.matches()) {
            return List.of(part);
        }
        long from = Long.parseLong(range.group(1));
        long to = Long.parseLong(range.group(2));
        long step = range.group(3) == null ? 1 : Long.parseLong(range.group(3));
        if (from > to || step == 0) {
            throw new UsageException(
                    "The range '" + part + "' must run upwards with a step of at least 1, as in 10..100:10.");
        }
        long count = (to - from) / step + 1;
        requireFew(count);
        return LongStream.range(0, count)
                .mapToObj(i -> Long.toString(from + i * step))
                .toList();
    }

    private static void requireFew(long cells) {
        if (cells > MAX_CELLS) {
            throw new UsageException("A sweep may have " + MAX_CELLS + " cells at the most; vary fewer values.");
        }
    }

    List<String> names() {
        return List.copyOf(values.keySet());
    }

    /** Wires a cell for each combination. A varied value takes the place of a fixed one. */
    List<SweepCell> cells(Installation installation, NewGame fixed, Optional<String> bot, BotProcesses processes) {
        GameMode mode = installation.mode(fixed.modeId());
        Set<String> declared = ModeGuard.call(
                mode, () -> mode.options(installation.content(mode).content()).stream()
                        .map(Option::name)
                        .collect(Collectors.toSet()));
        Map<String, String> given = new LinkedHashMap<>(fixed.settings());
        fixed.players().forEach((seat, player) -> given.put(SweepCell.SEAT + seat, player));
        return combinations(given).stream()
                .map(settings -> cell(installation, fixed.modeId(), declared, settings, bot, processes))
                .toList();
    }

    private List<Map<String, String>> combinations(Map<String, String> fixed) {
        List<Map<String, String>> combinations = List.of(fixed);
        for (Map.Entry<String, List<String>> varied : values.entrySet()) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> combination : combinations) {
                for (String value : varied.getValue()) {
                    Map<String, String> extended = new LinkedHashMap<>(combination);
                    extended.put(varied.getKey(), value);
                    longer.add(extended);
                }
            }
            combinations = longer;
        }
        return combinations;
    }

    private SweepCell cell(
            Installation installation,
            String modeId,
            Set<String> declared,
            Map<String, String> settings,
            Optional<String> bot,
            BotProcesses processes) {
        Map<String, String> options = new LinkedHashMap<>(settings);
        Optional<String> variedBot = values.containsKey(SweepCell.BOT)
                ? Optional.ofNullable(options.remove(SweepCell.BOT))
                : Optional.empty();
        Map<String, String> players = new LinkedHashMap<>();
        settings.keySet().stream()
                .filter(name -> name.startsWith(SweepCell.SEAT) && !declared.contains(name))
                .forEach(name -> players.put(name.substring(SweepCell.SEAT.length()), options.remove(name)));
        ConfiguredMode installed = ConfiguredMode.installed(installation, modeId, options);
        String botName = variedBot.or(() -> bot).orElse(installed.defaultBot());
        ConfiguredMode configured = processes.withProcesses(
                installed,
                Stream.concat(players.values().stream(), Stream.of(botName)).toList());
        Map<String, String> spelt = new LinkedHashMap<>(settings);
        options.keySet()
                .forEach(name -> spelt.put(name, configured.wired().options().text(name)));
        return new SweepCell(spelt, configured, botName, Lineup.ofBots(configured, players, botName));
    }
}
