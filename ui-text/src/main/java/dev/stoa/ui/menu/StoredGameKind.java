package dev.stoa.ui.menu;

import dev.stoa.api.host.StoredGame;
import dev.stoa.api.internal.match.MatchSession;
import dev.stoa.api.internal.match.PlayerHost;
import java.util.List;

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

    String title() {
        return title;
    }

    String verb() {
        return verb;
    }

    String whenEmpty() {
        return whenEmpty;
    }

    String deleteQuestion(StoredGame game) {
        return "Delete the " + noun + " '" + game.name() + "' for good?";
    }

    List<StoredGame> list(PlayerHost host) {
        return this == SAVES ? host.saves() : host.recordings();
    }

    MatchSession open(PlayerHost host, StoredGame game) {
        return this == SAVES ? host.resume(game.name()) : host.watch(game.name());
    }

    boolean canClear(PlayerHost host, StoredGame game) {
        return this == SAVES ? host.canClearSave(game) : host.canClearRecording(game);
    }

    void delete(PlayerHost host, StoredGame game) {
        if (this == SAVES) {
            host.deleteSave(game.name());
        } else {
            host.deleteRecording(game.name());
        }
    }
}
