package dev.stoa.ui.plain;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.OptionException;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.controller.GameResult;
import dev.stoa.ui.controller.StoredGameKind;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The front end without escape codes: it prints lines and reads numbered choices. */
public final class PlainFrontEnd implements FrontEnd {
    private final Host host;
    private final LineConsole console;
    private final PlainLists lists;
    private final TerminalEnvironment environment;

    public PlainFrontEnd(Host host, Reader in, PrintWriter out) {
        this(host, in, out, new TerminalEnvironment(System.getenv()));
    }

    PlainFrontEnd(Host host, Reader in, PrintWriter out, TerminalEnvironment environment) {
        this.host = host;
        this.console = new LineConsole(in, out);
        this.lists = new PlainLists(host, console);
        this.environment = environment;
    }

    @Override
    public ExitReason menu() {
        while (!console.over()) {
            applySettings();
            List<NumberedChoice> entries = entries();
            console.heading("Stoa");
            OptionalInt chosen =
                    console.choose(entries.stream().map(NumberedChoice::text).toList(), "Quit");
            if (chosen.isEmpty()) {
                break;
            }
            try {
                entries.get(chosen.getAsInt()).choose().run();
            } catch (HostException | OptionException failure) {
                console.say(String.valueOf(failure.getMessage()).lines().toList());
            }
        }
        console.flush();
        return ExitReason.QUIT;
    }

    @Override
    public ExitReason play(Session session) {
        try {
            playOnce(session, false);
        } finally {
            console.flush();
        }
        return ExitReason.QUIT;
    }

    private List<NumberedChoice> entries() {
        List<NumberedChoice> entries = new ArrayList<>();
        entries.add(StoredGameKind.toContinue(host)
                .map(save -> new NumberedChoice(
                        "Continue: " + save.modeId() + ", " + save.summary(),
                        () -> playAndOfferMore(host.resume(save.name()))))
                .orElse(new NumberedChoice(
                        "Continue, unavailable: no game is under way", () -> console.say("No game is under way."))));
        Map<Boolean, List<NumberedChoice>> modesByLateness = host.modes().stream()
                .collect(Collectors.partitioningBy(
                        mode -> mode.has(Feature.ADDED_LATER),
                        Collectors.mapping(this::entryFor, Collectors.toList())));
        entries.addAll(modesByLateness.getOrDefault(false, List.of()));
        for (StoredGameKind kind : StoredGameKind.values()) {
            entries.add(
                    new NumberedChoice(kind.title(), () -> lists.browse(kind).ifPresent(this::playAndOfferMore)));
        }
        entries.add(new NumberedChoice("Plugins", lists::plugins));
        entries.add(new NumberedChoice("Settings", lists::settings));
        if (host.modes().stream().anyMatch(mode -> mode.has(Feature.SCORES))) {
            entries.add(new NumberedChoice("High scores", () -> lists.scores().ifPresent(this::playAndOfferMore)));
        }
        entries.addAll(modesByLateness.getOrDefault(true, List.of()));
        return entries;
    }

    private NumberedChoice entryFor(ModeInfo mode) {
        return new NumberedChoice(
                mode.title() + " (" + mode.id() + "): " + mode.summary(),
                () -> new PlainSetup(host, console, mode).run().ifPresent(this::playAndOfferMore));
    }

    private void playAndOfferMore(Session session) {
        Optional<GameResult.Rematch> next = playOnce(session, true);
        while (next.isPresent()) {
            next = playOnce(next.get().open().apply(host), true);
        }
    }

    /** Plays a session and closes it. If it is to {@code offerMore}, it gives the game that the player wants next. */
    private Optional<GameResult.Rematch> playOnce(Session session, boolean offerMore) {
        Optional<String> saveName = session.saveName();
        try (session) {
            applySettings();
            PlainGame game = new PlainGame(session, console);
            game.begin();
            for (Optional<GameResult> ended = game.play(); ended.isPresent(); ended = game.play()) {
                GameResult result = ended.get();
                announce(result);
                OptionalInt chosen = offerMore ? askWhatNext(result) : OptionalInt.empty();
                if (chosen.equals(OptionalInt.of(result.rematches().size()))) {
                    game.undo();
                } else if (game.mayLeave()) {
                    return chosen.stream().mapToObj(result.rematches()::get).findFirst();
                }
            }
        }
        saveName.ifPresent(name -> console.say("Saved as '" + name + "'."));
        return Optional.empty();
    }

    /** Gives the index of a rematch, or the next index for undo. */
    private OptionalInt askWhatNext(GameResult result) {
        List<String> labels = Stream.concat(
                        result.rematches().stream().map(GameResult.Rematch::label),
                        Stream.of(GameResult.UNDO).filter(any -> result.undoable()))
                .toList();
        return result.recording() ? OptionalInt.empty() : console.choose(labels, "Back to the menu");
    }

    private void announce(GameResult result) {
        console.heading(result.outcome().headline());
        console.say("Outcome: " + result.outcome().result());
        if (!result.metrics().isEmpty()) {
            console.say(String.join(", ", result.figures()));
        }
        console.say(result.scoreLines());
        console.say("Seed: " + result.seed());
    }

    private void applySettings() {
        console.useAscii(host.appearance().asciiOnly() || environment.asksForAscii());
    }
}
