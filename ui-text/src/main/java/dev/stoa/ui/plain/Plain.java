package dev.stoa.ui.plain;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.HostException;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Session;
import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.OptionException;
import dev.stoa.ui.Ending;
import dev.stoa.ui.Environment;
import dev.stoa.ui.FrontEnd;
import dev.stoa.ui.choice.Result;
import dev.stoa.ui.choice.Shelf;
import java.io.PrintWriter;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The front end without escape codes: it prints lines and reads numbered choices. */
public final class Plain implements FrontEnd {
    private final Host host;
    private final Dialogue dialogue;
    private final PlainLists lists;
    private final Environment environment;

    public Plain(Host host, Reader in, PrintWriter out) {
        this(host, in, out, new Environment(System.getenv()));
    }

    Plain(Host host, Reader in, PrintWriter out, Environment environment) {
        this.host = host;
        this.dialogue = new Dialogue(in, out);
        this.lists = new PlainLists(host, dialogue);
        this.environment = environment;
    }

    @Override
    public Ending menu() {
        while (!dialogue.over()) {
            applySettings();
            List<Offer> entries = entries();
            dialogue.heading("Stoa");
            OptionalInt chosen =
                    dialogue.choose(entries.stream().map(Offer::text).toList(), "Quit");
            if (chosen.isEmpty()) {
                break;
            }
            try {
                entries.get(chosen.getAsInt()).choose().run();
            } catch (HostException | OptionException failure) {
                dialogue.say(String.valueOf(failure.getMessage()).lines().toList());
            }
        }
        dialogue.flush();
        return Ending.QUIT;
    }

    @Override
    public Ending play(Session session) {
        try {
            playOnce(session);
        } finally {
            dialogue.flush();
        }
        return Ending.QUIT;
    }

    private List<Offer> entries() {
        List<Offer> entries = new ArrayList<>();
        entries.add(Shelf.toContinue(host)
                .map(save -> new Offer(
                        "Continue: " + save.modeId() + ", " + save.summary(),
                        () -> playAndOfferMore(host.resume(save.name()))))
                .orElse(new Offer(
                        "Continue, unavailable: no game is under way", () -> dialogue.say("No game is under way."))));
        for (ModeInfo mode : host.modes()) {
            entries.add(new Offer(
                    mode.title() + " (" + mode.id() + "): " + mode.summary(),
                    () -> new PlainSetup(host, dialogue, mode).run().ifPresent(this::playAndOfferMore)));
        }
        for (Shelf shelf : Shelf.values()) {
            entries.add(new Offer(shelf.title(), () -> lists.browse(shelf).ifPresent(this::playAndOfferMore)));
        }
        entries.add(new Offer("Plugins", lists::plugins));
        entries.add(new Offer("Settings", lists::settings));
        return entries;
    }

    private void playAndOfferMore(Session session) {
        Optional<NewGame> next = playOnce(session).flatMap(this::askForRematch);
        while (next.isPresent()) {
            next = playOnce(host.start(next.get())).flatMap(this::askForRematch);
        }
    }

    private Optional<NewGame> askForRematch(Result result) {
        if (result.rematch().isEmpty()) {
            return Optional.empty();
        }
        OptionalInt chosen = dialogue.choose(List.of("Same seed again", "New seed"), "Back to the menu");
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        return chosen.getAsInt() == 0 ? result.sameSeed() : result.newSeed();
    }

    private Optional<Result> playOnce(Session session) {
        Optional<Result> result;
        Optional<String> saveName;
        try (session) {
            applySettings();
            result = new PlainGame(session, dialogue).play();
            result.ifPresent(this::announce);
            saveName = session.saveName();
        }
        if (result.isEmpty()) {
            saveName.ifPresent(name -> dialogue.say("Saved as '" + name + "'."));
        }
        return result;
    }

    private void announce(Result result) {
        dialogue.heading(result.outcome().headline());
        dialogue.say("Outcome: " + result.outcome().result());
        if (!result.metrics().isEmpty()) {
            dialogue.say(String.join(", ", result.figures()));
        }
        dialogue.say("Seed: " + result.seed());
    }

    private void applySettings() {
        dialogue.useAscii(host.appearance().asciiOnly() || environment.asksForAscii());
    }
}
