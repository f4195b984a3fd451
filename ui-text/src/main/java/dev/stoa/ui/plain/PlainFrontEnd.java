package dev.stoa.ui.plain;

import dev.stoa.api.host.HostException;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.Feature;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.OptionException;
import dev.stoa.ui.ExitReason;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.TerminalEnvironment;
import dev.stoa.ui.controller.GameResult;
import dev.stoa.ui.menu.GameToContinue;
import dev.stoa.ui.menu.MenuSection;
import dev.stoa.ui.menu.ModeNames;
import dev.stoa.ui.menu.NewGameForm;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The front end without escape codes: it prints lines and reads numbered choices. */
public final class PlainFrontEnd implements FrontEnd {
    private final PlayerHost host;
    private final LineConsole console;

    private final TerminalEnvironment environment;

    public PlainFrontEnd(PlayerHost host, Reader in, PrintWriter out, TerminalEnvironment environment) {
        this.host = host;
        this.console = new LineConsole(in, out, environment);

        this.environment = environment;
    }

    @Override
    public ExitReason menu() {
        while (!console.over()) {
            console.use(host.appearance());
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
    public ExitReason play(MatchSession session) {
        try {
            playOnce(session, false);
        } finally {
            console.flush();
        }
        return ExitReason.QUIT;
    }

    private static String withTitle(String title, String summary) {
        return summary.startsWith(title) ? summary : title + ", " + summary;
    }

    private List<NumberedChoice> entries() {
        List<NumberedChoice> entries = new ArrayList<>();
        entries.add(GameToContinue.of(host)
                .map(save -> new NumberedChoice(
                        "Continue: " + withTitle(new ModeNames(host).title(save.modeId()), save.summary()),
                        () -> playAndOfferMore(save.open().get())))
                .orElse(new NumberedChoice(
                        "Continue, unavailable: no game is under way", () -> console.say("No game is under way."))));
        List<ModeInfo> modes = host.modes();
        List<MenuSection> sections = MenuSection.all(host, modes, environment);
        // Scripts choose by number, so what later releases added comes after all that the first one had.
        modes.stream()
                .filter(mode -> !mode.has(Feature.ADDED_LATER))
                .map(this::entryFor)
                .forEach(entries::add);
        sections.stream()
                .sorted(Comparator.comparing(MenuSection::addedLater))
                .map(this::entryFor)
                .forEach(entries::add);
        modes.stream()
                .filter(mode -> mode.has(Feature.ADDED_LATER))
                .map(this::entryFor)
                .forEach(entries::add);
        return entries;
    }

    private NumberedChoice entryFor(MenuSection section) {
        return new NumberedChoice(
                section.title()
                        + (section.note().plain().isEmpty()
                                ? ""
                                : ": " + section.note().plain()),
                () -> new PlainMenu(host, console, section.menu().get()).run().ifPresent(this::playAndOfferMore));
    }

    private NumberedChoice entryFor(ModeInfo mode) {
        return new NumberedChoice(mode.title() + ": " + mode.summary(), () -> new PlainSetup(
                        host, console, mode, new NewGameForm(host, mode.id()))
                .run()
                .ifPresent(this::playAndOfferMore));
    }

    private void playAndOfferMore(MatchSession session) {
        Optional<GameResult.Rematch> next = playOnce(session, true);
        while (next.isPresent()) {
            next = playOnce(next.get().open().apply(host), true);
        }
    }

    /** Plays a session and closes it. If it is to {@code offerMore}, it gives the game that the player wants next. */
    private Optional<GameResult.Rematch> playOnce(MatchSession session, boolean offerMore) {
        Optional<String> saveName = session.saveName();
        try (session) {
            console.use(host.appearance());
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
        return labels.isEmpty() ? OptionalInt.empty() : console.choose(labels, "Back to the menu");
    }

    private void announce(GameResult result) {
        console.heading(result.outcome().headline());
        console.say("Outcome: " + result.outcome().result());
        if (!result.metrics().isEmpty()) {
            console.say(String.join(", ", result.figures(UnaryOperator.identity())));
        }
        console.say(result.scoreLines());
        console.say("Seed: " + result.seed());
    }
}
