package dev.stoa.ui.controller;

import dev.stoa.api.host.Host;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import java.util.List;
import java.util.Optional;

/** The two lists of stored games, which both front ends browse in the same way. */
public enum StoredGameKind {
    SAVES("Saves", "save", "Continue", "No saves yet. A game saves itself as you play."),
    RECORDINGS("Recordings", "recording", "Watch", "No recordings yet. Full-screen games are recorded as you play.");

    private final String title;
    private final String noun;
    private final String verb;
    private final String whenEmpty;

    StoredGameKind(String title, String noun, String verb, String whenEmpty) {
        this.title = title;
        this.noun = noun;
        this.verb = verb;
        this.whenEmpty = whenEmpty;
    }

    /** The save that "Continue" opens: the newest that is not over. */
    public static Optional<StoredGame> toContinue(Host host) {
        for (StoredGame save : host.saves()) {
            if (!save.finished()) {
                return Optional.of(save);
            }
        }
        return Optional.empty();
    }

    public String title() {
        return title;
    }

    public String verb() {
        return verb;
    }

    public String whenEmpty() {
        return whenEmpty;
    }

    public String deleteQuestion(StoredGame game) {
        return "Delete the " + noun + " '" + game.name() + "' for good?";
    }

    public List<StoredGame> list(Host host) {
        return this == SAVES ? host.saves() : host.recordings();
    }

    public Session open(Host host, StoredGame game) {
        return this == SAVES ? host.resume(game.name()) : host.watch(game.name());
    }

    boolean canClear(Host host, StoredGame game) {
        return this == SAVES ? host.canClearSave(game) : host.canClearRecording(game);
    }

    public void delete(Host host, StoredGame game) {
        if (this == SAVES) {
            host.deleteSave(game.name());
        } else {
            host.deleteRecording(game.name());
        }
    }
}
