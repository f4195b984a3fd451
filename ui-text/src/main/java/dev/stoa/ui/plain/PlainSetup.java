package dev.stoa.ui.plain;

import dev.stoa.api.host.Odds;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import dev.stoa.ui.controller.SharedText;
import dev.stoa.ui.menu.NewGameForm;
import dev.stoa.ui.menu.OptionText;
import dev.stoa.ui.text.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Sets up a game line by line. */
final class PlainSetup {
    private static final int ODDS_POLL_MILLIS = 100;
    private static final int ODDS_POLLS = 50;

    private final PlayerHost host;
    private final LineConsole console;
    private final ModeInfo mode;
    private final NewGameForm form;

    PlainSetup(PlayerHost host, LineConsole console, ModeInfo mode, NewGameForm form) {
        this.host = host;
        this.console = console;
        this.mode = mode;
        this.form = form;
    }

    /** Gives the started game, or nothing if the player goes back. */
    Optional<MatchSession> run() {
        while (true) {
            List<NumberedChoice> changes = changes();
            console.heading(mode.title());
            OptionalInt chosen = console.choose(
                    Stream.concat(Stream.of("Start"), changes.stream().map(NumberedChoice::text))
                            .toList(),
                    "Back");
            if (chosen.isEmpty()) {
                return Optional.empty();
            }
            try {
                if (chosen.getAsInt() == 0) {
                    return Optional.of(form.start());
                }
                changes.get(chosen.getAsInt() - 1).choose().run();
            } catch (OptionException refused) {
                console.say(String.valueOf(refused.getMessage()));
            }
        }
    }

    /** Scripts choose by number, so an option that was added later comes after all that the menu had before. */
    private List<NumberedChoice> changes() {
        List<Option> fields = form.fields();
        List<NumberedChoice> changes = new ArrayList<>();
        fields.stream()
                .filter(field -> !field.isAddedLater())
                .map(this::choiceFor)
                .forEach(changes::add);
        changes.add(new NumberedChoice("Odds for these settings", this::tellOdds));
        fields.stream().filter(Option::isAddedLater).map(this::choiceFor).forEach(changes::add);
        return changes;
    }

    private NumberedChoice choiceFor(Option field) {
        return new NumberedChoice(
                OptionText.title(field) + ": "
                        + form.label(field, form.value(field)).name(),
                () -> change(field));
    }

    private void change(Option field) {
        console.say(field.description());
        List<String> values = field.values();
        if (field.kind() == Option.Kind.CHOICE || field.kind() == Option.Kind.FLAG) {
            console.choose(
                            values.stream()
                                    .map(value -> form.label(field, value))
                                    .map(label -> label.name()
                                            + (label.description().isEmpty() ? "" : ": " + label.description()))
                                    .toList(),
                            "Back")
                    .ifPresent(index -> form.set(field, values.get(index)));
            return;
        }
        if (!values.isEmpty()) {
            console.say("For example: " + String.join(", ", values) + ".");
        }
        console.say((OptionText.range(field) + " Type a value, or nothing to keep it.").strip());
        console.ask().filter(typed -> !typed.isEmpty()).ifPresent(typed -> form.set(field, typed));
    }

    private void tellOdds() {
        try (Odds odds = host.odds(form.game())) {
            console.say("Simulating for a few seconds.");
            for (int i = 0;
                    i < ODDS_POLLS && console.isStillRead() && !odds.standing().finished();
                    i++) {
                Thread.sleep(ODDS_POLL_MILLIS);
            }
            Odds.Standing standing = odds.standing();
            console.say(SharedText.progress(standing) + ":");
            for (Odds.Share share : standing.shares()) {
                console.say(share.result() + " " + NumberText.percent(share.share()) + ", 95% interval "
                        + SharedText.interval(share));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
