package dev.stoa.api.host;

import dev.stoa.api.mode.ModeInfo;
import dev.stoa.api.option.Option;
import dev.stoa.api.option.OptionException;
import java.util.List;
import java.util.function.Consumer;

/** What a front end can ask of Stoa. Any method may throw a {@link HostException} whose message is for the player. */
public interface Host {
    /** {@return the installed modes; quick, because it reads no content} */
    List<ModeInfo> modes();

    /**
     * Lists a mode's options.
     *
     * @param modeId the mode's id
     * @return what the setup screen offers
     */
    List<Option> options(String modeId);

    /**
     * Lists the seats of a game that has several.
     *
     * @param game the mode and its settings
     * @return for each seat, a choice of that name among a person and the bots; nothing if there is one seat
     * @throws OptionException if the settings cannot be played
     * @since 1.1
     */
    default List<Option> seatOptions(NewGame game) {
        return List.of();
    }

    /**
     * Starts a game that is saved as it goes, under a name that no other save has.
     *
     * @param game what to play
     * @return the session, which the caller closes
     * @throws OptionException if the settings or the seed cannot be played
     */
    Session start(NewGame game);

    /**
     * Starts to simulate games in the background, with the mode's default bot in each person's seat.
     *
     * @param game the mode and settings to simulate
     * @return the growing result, which the caller closes
     * @throws OptionException if the settings cannot be played
     */
    Odds odds(NewGame game);

    /**
     * Gets a mode ready in the background, so that its first turns do not wait for the JVM. It returns at once, and does
     * nothing the second time. A bot plays short games that are never stored, and no failure is reported. The host may
     * play another mode in place of one whose code it will not run unasked.
     *
     * @param modeId the mode that the player is likely to play next
     * @param rehearsal gets each game between the bot's turns, on the background thread; it may draw it and take turns
     * @since 1.1
     */
    default void warmUp(String modeId, Consumer<Session> rehearsal) {}

    /** {@return the saved games, newest first} */
    List<StoredGame> saves();

    /**
     * Goes on with a saved game.
     *
     * @param name the name of one of {@link #saves}
     * @return the session, which the caller closes
     */
    Session resume(String name);

    /**
     * Deletes a save for good.
     *
     * @param name the name of one of {@link #saves}
     */
    void deleteSave(String name);

    /** {@return the recordings, newest first} */
    List<StoredGame> recordings();

    /**
     * Plays a recording back.
     *
     * @param name the name of one of {@link #recordings}
     * @return a session whose scenes run by themselves, which the caller closes
     */
    Session watch(String name);

    /**
     * Deletes a recording for good.
     *
     * @param name the name of one of {@link #recordings}
     */
    void deleteRecording(String name);

    /**
     * {@return the best finished games, by mode, then by setup, then by rank}
     *
     * @since 1.1
     */
    default List<HighScore> highScores() {
        return List.of();
    }

    /**
     * Plays back the game behind a score.
     *
     * @param score one of {@link #highScores}
     * @return a session whose scenes run by themselves, which the caller closes
     * @since 1.1
     */
    default Session watchScore(HighScore score) {
        throw new HostException("This game has no recording.");
    }

    /** {@return the packs and jars that the user added, working or not; slow at first, because it tries each one} */
    List<PluginInfo> plugins();

    /** {@return the path of the folder that plugins go in, for the player to read; it may not exist yet} */
    String pluginsFolder();

    /**
     * {@return the saves of finished games that are safe to clear, which a damaged one or a newer Stoa's is not}
     *
     * @since 1.1
     */
    default List<StoredGame> finishedSaves() {
        return saves().stream().filter(StoredGame::finished).toList();
    }

    /**
     * {@return the recordings of finished games that are safe to clear}
     *
     * @since 1.1
     */
    default List<StoredGame> finishedRecordings() {
        return recordings().stream().filter(StoredGame::finished).toList();
    }

    /**
     * Switches a plugin on or off, now and for later starts.
     *
     * @param name the name of one of {@link #plugins}
     * @param enabled whether it should load
     */
    void switchPlugin(String name, boolean enabled);

    /** {@return how the user wants the screen drawn} */
    Appearance appearance();

    /**
     * Stores how the user wants the screen drawn.
     *
     * @param appearance the new choice
     */
    void setAppearance(Appearance appearance);
}
