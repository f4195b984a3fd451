package dev.stoa.app.cli;

import dev.stoa.api.host.Seat;
import dev.stoa.api.internal.bot.RandomBot;
import dev.stoa.app.cli.flags.CommandWords;
import dev.stoa.app.platform.game.ConfiguredMode;
import dev.stoa.app.platform.game.ExternalBot;
import dev.stoa.app.platform.game.Lineup;
import dev.stoa.app.platform.game.ModeGuard;
import dev.stoa.app.platform.process.ChildProcesses;
import dev.stoa.app.platform.process.JavaBots;
import dev.stoa.app.platform.process.ProgramBot;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The processes of one command's bots, from its flags. However the command ends, they end with it. */
final class BotProcesses implements AutoCloseable {
    /** What a program has for a move unless {@code --move-time} says otherwise. */
    private static final Duration USUAL_MOVE_TIME = Duration.ofSeconds(10);

    /** Flags of this JVM that a second one must not get: a debugger's port is taken, and a log would go to its output or to the same file. */
    private static final Pattern NOT_FOR_A_WORKER =
            Pattern.compile("-(agentlib|agentpath|javaagent|verbose|Xlog:(?!disable)|XX:StartFlightRecording).*");

    private final CommandContext context;
    private final Map<String, String> commands;
    private final Optional<Duration> moveTime;
    private final ChildProcesses processes;
    private final Map<String, ProgramBot> programs = new LinkedHashMap<>();
    private final Optional<ShutdownHook> atSignal;
    private Optional<JavaBots> javaBots = Optional.empty();

    /** With a {@code moveTime}, Java bots think in processes too. */
    BotProcesses(ProgramFlags flags, Optional<Duration> moveTime, CommandContext context) {
        this.context = context;
        this.commands = flags.programs();
        this.moveTime = moveTime;
        this.processes = new ChildProcesses(context.home().logs());
        commands.forEach((name, command) -> programs.put(
                name, new ProgramBot(name, CommandWords.of(command), moveTime.orElse(USUAL_MOVE_TIME), processes)));
        this.atSignal = commands.isEmpty() && moveTime.isEmpty()
                ? Optional.empty()
                : Optional.of(new ShutdownHook("stoa-stop-bots", processes::close));
    }

    BotProcesses(ProgramFlags flags, CommandContext context) {
        this(flags, flags.moveTime(), context);
    }

    Set<String> programNames() {
        return programs.keySet();
    }

    /** Refuses a program that cannot be started. */
    void startPrograms() {
        programs.values().forEach(ProgramBot::startOrRefuse);
    }

    ConfiguredMode withPrograms(ConfiguredMode mode) {
        return mode.withPrograms(Collections.unmodifiableMap(programs));
    }

    /** Adds the programs, and if moves are timed, puts a process behind each of some Java bots. */
    ConfiguredMode withProcesses(ConfiguredMode mode, Collection<String> seated) {
        ConfiguredMode all = withPrograms(mode);
        if (moveTime.isEmpty()) {
            return all;
        }
        javaBots = javaBots.or(() -> Optional.of(new JavaBots(
                new JavaBots.Launch(
                        workerCommand(), context.home(), context.installation().extraPlugins()),
                mode,
                moveTime.get(),
                processes)));
        ExternalBot bot = javaBots.orElseThrow().bot();
        Map<String, ExternalBot> timed = new HashMap<>();
        for (String name : seated) {
            if (!programs.containsKey(name)
                    && !name.equals(Seat.HUMAN)
                    && !(ModeGuard.call(mode.mode(), () -> mode.wired().bot(name)) instanceof RandomBot)) {
                timed.put(name, bot);
            }
        }
        return all.withExternalBots(timed);
    }

    /** This Java again, with its flags and so with its archive of classes. A warning of the JVM would get into the worker's answers. */
    private static List<String> workerCommand() {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx512m", "-Xlog:disable"));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(NOT_FOR_A_WORKER.asMatchPredicate().negate())
                .forEach(command::add);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.stoa.app.BotWorkerMain"));
        return command;
    }

    /** Returns the flags that give a lineup's programs again, and the time for a move if it is to be {@code timed}. */
    List<String> flagsFor(Lineup lineup, boolean timed) {
        List<String> words = new ArrayList<>();
        lineup.seats().stream()
                .map(Seat::player)
                .distinct()
                .filter(commands::containsKey)
                .forEach(name -> words.addAll(List.of("--program", name + "=" + commands.get(name))));
        moveTime.filter(any -> timed)
                .ifPresent(time -> words.addAll(List.of("--move-time", Long.toString(time.toMillis()))));
        return words;
    }

    @Override
    public void close() {
        processes.close();
        atSignal.ifPresent(ShutdownHook::cancel);
        processes.logs().forEach((name, file) -> context.warnings()
                .accept("What " + (name.equals(JavaBots.LOG) ? "the Java bots" : "'" + name + "'")
                        + " wrote to stderr is in " + file + "."));
    }
}
