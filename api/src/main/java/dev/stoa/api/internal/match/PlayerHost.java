package dev.stoa.api.internal.match;

import dev.stoa.api.host.HighScore;
import dev.stoa.api.host.Host;
import dev.stoa.api.host.NewGame;
import dev.stoa.api.host.Session;
import dev.stoa.api.host.StoredGame;
import dev.stoa.api.option.Option;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One player's host, as Stoa's own front ends use it: each game that it opens is a {@link MatchSession}. */
public interface PlayerHost extends Host {
    @Override
    MatchSession start(NewGame game);

    @Override
    MatchSession resume(String name);

    @Override
    MatchSession watch(String name);

    @Override
    MatchSession watchScore(HighScore score);

    /** Returns a mode's options without regard to the player's profile, which is how stored games are described. */
    List<Option> optionsWithoutProfile(String modeId);

    /** Does the cheap first part of {@link #rehearse} in the background, for a mode that the player may never start. */
    void preload(String modeId);

    /** Does what {@link #warmUp} describes, with the settings of the player's game if it has begun. Only the first call for a mode has any effect. */
    void rehearse(String modeId, Optional<NewGame> begun, Consumer<MatchSession> rehearsal);

    @Override
    default void warmUp(String modeId, Consumer<Session> rehearsal) {
        rehearse(modeId, Optional.empty(), rehearsal::accept);
    }

    /** Returns whether a save is one of the {@link #finishedSaves}. It is slow, because it reads the whole file. */
    boolean canClearSave(StoredGame save);

    /** Returns whether a recording is one of the {@link #finishedRecordings}. It, too, reads the whole file. */
    boolean canClearRecording(StoredGame recording);

    @Override
    default List<StoredGame> finishedSaves() {
        return saves().stream().filter(this::canClearSave).toList();
    }

    @Override
    default List<StoredGame> finishedRecordings() {
        return recordings().stream().filter(this::canClearRecording).toList();
    }

    /** Returns the lobby, if the player is on a server. There a player has no say over the plugins. */
    default Optional<Lobby> lobby() {
        return Optional.empty();
    }
}
